"""Everything that crosses the network. The client's types are generated from this."""

from landnam.server.models.game import Message
from landnam.server.protocol import clubs, maps, people
from landnam.server.protocol.analysis import Analysis, Hint
from landnam.server.protocol.from_client import FromClient
from landnam.server.protocol.from_server import FromServer
from landnam.server.protocol.lobby import Catalogue, MapReport, RouteRefusal
from landnam.server.protocol.push import PushKey, PushNotice, Subscribe, Unsubscribe
from landnam.server.protocol.replay import Position, Review
from landnam.server.protocol.table import (
    Branch,
    Claim,
    ClaimState,
    Join,
    NewTable,
    Preview,
    Ticket,
    Transfer,
)


class Protocol(Message):
    """The root of the schema."""

    catalogue: Catalogue
    map_report: MapReport
    route_refusal: RouteRefusal
    new_table: NewTable
    branch: Branch
    review: Review
    position: Position
    analysis: Analysis
    hint: Hint
    join: Join
    ticket: Ticket
    transfer: Transfer
    claim: Claim
    claim_state: ClaimState
    preview: Preview
    me: people.Me
    my_seats: people.MySeats
    merger: people.Merger
    new_club: clubs.NewClub
    club: clubs.Club
    invite: clubs.Invite
    invitation: clubs.Invitation
    new_member: clubs.NewMember
    rename: clubs.Rename
    member_return: clubs.MemberReturn
    member_record: clubs.MemberRecord
    editor_parts: maps.EditorParts
    opened_map: maps.OpenedMap
    map_edit: maps.MapEdit
    written_map: maps.WrittenMap
    map_trial: maps.MapTrial
    new_playtest: maps.NewPlaytest
    playtest: maps.Playtest
    map_file: maps.MapFile
    save_map: maps.SaveMap
    kept_map: maps.KeptMap
    share_map: maps.ShareMap
    map_list: maps.MapList
    push_key: PushKey
    subscribe: Subscribe
    unsubscribe: Unsubscribe
    push_notice: PushNotice
    from_client: FromClient
    from_server: FromServer

import type {
  Club,
  Invitation,
  Invite,
  MemberRecord,
  MemberReturn,
  NewClub,
  NewMember,
  Rename,
} from "../protocol";
import { request, send } from "../shared/net/api";

const memberRoute = (club: string, member: number) => `clubs/${club}/members/${member}`;

export const foundClub = (club: NewClub) => request<Club>("clubs", club);
export const fetchClub = (club: string, skip = 0) => request<Club>(`clubs/${club}?skip=${skip}`);
export const fetchInvitation = (club: string, invite: Invite) =>
  request<Invitation>(`clubs/${club}/invitation`, invite);
export const joinClub = (club: string, member: NewMember) =>
  request<Club>(`clubs/${club}/members`, member);
export const renewInvite = (club: string) => send<Club>("POST", `clubs/${club}/invites`);
export const fetchMember = (club: string, member: number, skip = 0) =>
  request<MemberRecord>(`${memberRoute(club, member)}?skip=${skip}`);
export const renameMember = (club: string, member: number, rename: Rename) =>
  send<Club>("PATCH", memberRoute(club, member), rename);
export const removeMember = (club: string, member: number) =>
  send("DELETE", memberRoute(club, member));
export const returnRecord = (club: string, member: number, back: MemberReturn) =>
  request<Club>(`${memberRoute(club, member)}/returns`, back);
export const deleteMe = () => send("DELETE", "me");

"""Print the JSON Schema of the protocol, from which `make protocol` writes the client's types."""

import json

from pydantic.json_schema import GenerateJsonSchema

from landnam.server.protocol.root import Protocol


class WithoutFieldTitles(GenerateJsonSchema):
    """A title on a field would become a needless type alias."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


print(json.dumps(Protocol.model_json_schema(schema_generator=WithoutFieldTitles)))

"""What requests and answers look like. The OpenAPI document is made from these."""

from typing import Annotated, Any, get_type_hints

from pydantic import (
    BaseModel,
    ConfigDict,
    Discriminator,
    Field,
    StrictBool,
    StrictInt,
    StrictStr,
    Tag,
    WithJsonSchema,
    create_model,
)

from raysys.essays.record import MAX_CHARACTERS
from raysys.graph import Graph
from raysys.model.results import ADVISED, MINED, SCORED
from raysys.scoring.prompts import GENERAL

# Any value is taken, so that one essay that is not text is one unscorable row and not a failed request.
Text = Annotated[Any, WithJsonSchema({"type": "string", "description": "The essay, up to 20,000 words."})]
Name = Annotated[StrictStr, Field(max_length=1000)] | StrictInt | None


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid")

    feedback: StrictBool = Field(False, description="Add `explanation` and `feedback`, when scoring.")
    narrative: StrictBool = Field(False, description="Add them, but with no notes on argument.")
    prompt_text: Annotated[StrictStr, Field(max_length=MAX_CHARACTERS)] | None = Field(
        None, description="The assignment, for the flags on topic and copying."
    )


class OneEssay(_Request):
    text: Text
    essay_id: Name = None
    prompt: Name = None


class ManyEssays(_Request):
    essays: list[OneEssay]
    prompt: Name = Field(None, description="For the essays that name none.")


Essays = Annotated[
    Annotated[OneEssay, Tag("one")] | Annotated[ManyEssays, Tag("many")],
    Discriminator(lambda body: "many" if isinstance(body, dict) and "essays" in body else "one"),
]


def _row(name: str, columns: dict[str, Any], **options: Any) -> Any:
    """Return a model of a row that has all these columns."""
    fields: dict[str, Any] = {column: (kind, ...) for column, kind in columns.items()}
    return create_model(name, **options, **fields)


ArgumentGraph = _row(
    "ArgumentGraph",
    {name: get_type_hints(Graph)[name] for name in Graph().to_dict()},
    __doc__="Offsets count Unicode code points. In JavaScript, index `Array.from(text)`.",
)
_IN_EVERY_ANSWER = {"text_hash": str, "raysys_version": str, "graph": ArgumentGraph | None}
MinedRow: Any = _row("MinedRow", MINED | _IN_EVERY_ANSWER)
ScoredRow: Any = _row(
    "ScoredRow",
    SCORED | _IN_EVERY_ANSWER | {"scales": str | None},
    __doc__="Each of a model's traits adds `trait_NAME`, with its interval. Only a batch fills in `near_copy_of`.",
    __config__=ConfigDict(extra="allow"),
)
AdvisedRow: Any = _row("AdvisedRow", ADVISED, __base__=ScoredRow, __doc__="If `feedback` was asked for.")


class ScoredRows(BaseModel):
    results: list[AdvisedRow | ScoredRow]


class MinedRows(BaseModel):
    results: list[MinedRow]


class PromptFacts(BaseModel):
    name: str
    low: float
    high: float
    step: float


class ModelFacts(BaseModel):
    model: str
    prompts: list[PromptFacts]
    language: str
    notice: str | None

    @property
    def has_prompts(self) -> bool:
        """Whether it was trained on prompts of its own. If not, it takes essays on any."""
        return [prompt.name for prompt in self.prompts] != [GENERAL]


class Problem(BaseModel):
    detail: str

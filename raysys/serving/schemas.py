"""What requests and answers look like. The OpenAPI document is made from these."""

from typing import Annotated, Any, Literal

from pydantic import (
    AliasChoices,
    BaseModel,
    ConfigDict,
    Discriminator,
    Field,
    StrictInt,
    StrictStr,
    Tag,
    WithJsonSchema,
)

from raysys.graph import Component, Element, Relation, Span

# Any value is taken, so that one essay that is not text is one unscorable row and not a failed request.
Text = Annotated[Any, WithJsonSchema({"type": "string", "description": "The essay, up to 20,000 words."})]
Name = Annotated[StrictStr, Field(max_length=1000)] | StrictInt | None


class OneEssay(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: Text
    essay_id: Name = Field(None, validation_alias=AliasChoices("essay_id", "id"))
    prompt: Name = None


class ManyEssays(BaseModel):
    model_config = ConfigDict(extra="forbid")

    essays: list[OneEssay]
    prompt: Name = Field(None, description="For the essays that name none.")


Essays = Annotated[
    Annotated[OneEssay, Tag("one")] | Annotated[ManyEssays, Tag("many")],
    Discriminator(lambda body: "many" if isinstance(body, dict) and "essays" in body else "one"),
]


class ArgumentGraph(BaseModel):
    """Offsets count Unicode code points. In JavaScript, index `Array.from(text)`."""

    components: list[Component]
    relations: list[Relation]
    elements: list[Element]
    padding: list[Span]


class MinedRow(BaseModel):
    essay_id: str
    status: Literal["scored", "mined", "unscorable", "error"]
    reason: str | None
    claims: int | None
    premises: int | None
    links: int | None
    model: str
    graph: ArgumentGraph | None


class ScoredRow(MinedRow):
    """A model that scores traits adds `trait_NAME` for each."""

    model_config = ConfigDict(extra="allow")

    prompt: str | None
    score: float | None
    raw_score: float | None
    score_low: float | None
    score_high: float | None
    review_priority: float | None
    flags: list[str]
    words: int | None
    near_copy_of: str | None = Field(description="Always null: only a batch compares essays.")


class ScoredRows(BaseModel):
    results: list[ScoredRow]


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
    notice: str | None


class Problem(BaseModel):
    detail: str

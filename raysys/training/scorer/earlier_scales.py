"""The scales of the model that a new one is made from. A few marks seldom span the scale that they were given on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from raysys.scoring.marks import far_group
from raysys.scoring.prompts import GENERAL, Prompt, prompt_key
from raysys.scoring.scale import Scale


@dataclass(frozen=True)
class EarlierScales:
    prompts: Sequence[Prompt] = ()
    for_any_prompt: Scale | None = None  # as it was declared
    declared: Mapping[str, Scale] | None = None  # by prompt or by trait

    def scale_for(self, prompt: str, trait: str | None, marks: Sequence[float]) -> Scale | None:
        """The scale to keep, if there is one. A declared one is kept even if some marks are off it, which then get
        named. One that was inferred grows to hold them, unless they are on another scale altogether."""
        known = next((own for own in self.prompts if self._is_named(own, prompt)), None)
        targets = {own.name if own.column else None: own.scale for own in known.targets} if known else {}
        if (earlier := targets.get(trait)) is None:
            shared = None if trait else self.for_any_prompt
            return shared if shared and all(map(shared.holds, marks)) else None
        if all(map(earlier.holds, marks)) or earlier in (self.for_any_prompt, *(self.declared or {}).values()):
            return earlier
        if far_group(dict(enumerate(marks))):  # such as an undeclared code, which is to be named
            return None
        joined = Scale.infer([earlier.low, earlier.high, *marks])
        is_alike = joined.high - joined.low <= 2 * (earlier.high - earlier.low)
        return joined if is_alike and min(marks) <= earlier.high and max(marks) >= earlier.low else None

    def _is_named(self, known: Prompt, name: str) -> bool:
        """A file with no prompts is about a model's only one."""
        return prompt_key(known.name) == prompt_key(name) or (name == GENERAL and len(self.prompts) == 1)

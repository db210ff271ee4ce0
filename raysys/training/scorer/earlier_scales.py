"""The scales of the model that a new one is made from. A few marks seldom span the scale that they were given on."""

from collections.abc import Sequence
from dataclasses import dataclass

from raysys.scoring.marks import far_group
from raysys.scoring.prompts import GENERAL, Prompt, prompt_key
from raysys.scoring.scale import Scale


@dataclass(frozen=True)
class EarlierScales:
    prompts: Sequence[Prompt] = ()
    for_any_prompt: Scale | None = None  # as it was declared
    declared: Sequence[Scale] = ()  # those that were declared for a prompt or a trait
    is_retrained: bool = False  # the new model goes on from what these prompts have learnt

    def scale_for(self, prompt: str, trait: str | None, marks: Sequence[float]) -> Scale | None:
        """The scale to keep, if there is one. A declared one is kept even if some marks are off it, which then get
        named. One that was inferred grows to hold them, unless they are on another scale altogether."""
        earlier = self._earlier(prompt, trait)
        if earlier is None:
            shared = None if trait else self.for_any_prompt
            return shared if shared and all(map(shared.holds, marks)) else None
        was_declared = earlier == self.for_any_prompt or earlier in self.declared
        if was_declared or all(map(earlier.holds, marks)):
            return earlier
        if far_group(dict(enumerate(marks))):  # such as an undeclared code, which is to be named
            return None
        grown = Scale.infer([earlier.low, earlier.low + earlier.step, earlier.high, *marks])
        overlaps = min(marks) <= earlier.high and max(marks) >= earlier.low
        return grown if overlaps and grown.span <= 2 * earlier.span else None

    def is_learnt(self, prompt: str, trait: str | None, scale: Scale) -> bool:
        """Whether the new model starts out knowing this score on this scale, so that any number of marks will do."""
        earlier = self._earlier(prompt, trait)
        return self.is_retrained and earlier is not None and scale.covers(earlier)

    def _earlier(self, prompt: str, trait: str | None) -> Scale | None:
        known = prompt_named(self.prompts, prompt)
        if known is None:
            return None
        if trait is None:
            return known.scale
        return next((target.scale for target in known.traits if target.name == trait), None)


def prompt_named(prompts: Sequence[Prompt], name: str) -> Prompt | None:
    """The model's prompt of that name, if it has one. A file with no prompts is about a model's only one."""
    if name == GENERAL and len(prompts) == 1:
        return prompts[0]
    return next((prompt for prompt in prompts if prompt_key(prompt.name) == prompt_key(name)), None)

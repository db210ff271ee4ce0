# What raysys says in feedback and reports. Copy this file, change or translate what you like, and give it as
# --wording. What you leave out stays as it is here. A $name is filled in.

# Your own text for each score, such as  4: Takes a clear position and supports it.
rubric: {}
# For one prompt:  "A day to remember": {narrative: true, rubric: {1: …, 2: …}}
prompts: {}

notes:
  # Strengths.
  strong_evidence: You back up a point well here, with detail and explanation.
  has_opposing_view: You consider what someone who disagrees would say.
  clear_position: You tell the reader what you think.
  clear_claim: You give the reader a clear point to follow here.
  has_evidence: You give details here to back up a point.
  has_conclusion: You bring your essay to a close.
  good_wording: Your choice of words and your spelling raised your score.
  good_organisation: The way you arranged your writing raised your score.
  # Steps that state something. They are given only when the model is sure.
  no_position: Your essay does not state a position. Say in one sentence, near the start, what you think and why.
  no_opposing_view: Your essay does not take up an opposing view. Say what someone who disagrees might argue, and answer it.
  no_conclusion: Your essay has no conclusion. End with a few sentences that draw your reasons together.
  padding: These sentences seem to add nothing of their own. Put a reason, a detail or an example in their place.
  repeats: You wrote this earlier in the same words, so it was counted once. Say something new here, or leave it out.
  spelling: "Check the spelling of $words."
  # Steps that ask.
  check_position: Can a reader find one sentence, near the start, that says what you think? Make sure that it stands out.
  check_opposing_view: Have you said what someone who disagrees might argue, and answered it?
  check_rebuttal: This seems to be a view that you disagree with. Have you said why it does not change your mind?
  check_conclusion: Does your ending draw your reasons together and remind the reader what you think?
  check_weak_evidence: Could this passage do more for your argument? Choose one specific fact or example, and explain in your own words how it proves your point.
  check_support: Does this point have a fact or an example to back it up?
  check_evidence: Does each of your reasons have a specific fact or example, and a sentence that explains why it matters?
  check_paragraphs: Your writing arrived as one paragraph. Where could a new one begin?
  check_organisation: Does each paragraph keep to one idea, and each sentence follow from the one before?
  check_wording: Read your writing aloud. Is each sentence complete, and is each word the one that you mean?
  check_development: Which of your ideas could you take further? Choose one, and tell the reader more about it.

# The steps as the class summary names them. Those with the same name are counted together.
needs:
  no_position: Stating a position
  check_position: Stating a position
  no_opposing_view: Taking up an opposing view
  check_opposing_view: Taking up an opposing view
  check_rebuttal: Taking up an opposing view
  no_conclusion: Writing a conclusion
  check_conclusion: Writing a conclusion
  check_weak_evidence: Giving and explaining evidence
  check_support: Giving and explaining evidence
  check_evidence: Giving and explaining evidence
  padding: Leaving out filler and repeats
  repeats: Leaving out filler and repeats
  spelling: Spelling
  check_paragraphs: Paragraphs and order
  check_organisation: Paragraphs and order
  check_wording: Sentences and word choice
  check_development: Developing ideas

parts:
  position: Position
  claims: Reasons
  evidence: Evidence
  opposing_views: Opposing views
  organisation: Organisation
  wording: Wording and spelling
  length: Length

flags:
  too_short: It is much shorter than the essays that the model learnt from.
  unusually_long: It is much longer than the essays that the model learnt from.
  off_topic: Its words are unlike those of other answers to this prompt.
  repeated_text: It repeats itself.
  gibberish: Its words are not in the order of ordinary writing.
  wrong_language: It does not seem to be in the model's language.
  unusual_words: It has many long words that are misspelt, or that the model has never met.
  copied_from_prompt: Much of it also stands in the prompt or its source text.
  padding: Some of its sentences seem to say nothing, and were not counted.
  hidden_text: It has hidden text, which was left out.
  much_left_out: Much of what was handed in was taken not to be the essay, and was left out.
  tracked_changes: It has tracked changes by someone who did not make the file. It was read with them accepted.
  possibly_incomplete: Part of it may be missing from the file.
  no_paragraphs: It has no paragraph breaks, which lowers its score. They may have been lost in saving it.
  alert: It has a phrase from your alert list.
  near_copy: It is much like another essay in this set.

roles:
  lead: Introduction
  position: Position
  claim: Reason
  counterclaim: Opposing view
  rebuttal: Answer
  evidence: Evidence
  conclusion: Conclusion
  major_claim: Position
  premise: Evidence
  padding: Seems to say nothing
  repeat: Repeated, and read once
  left_out: Not part of the essay, and not scored

labels:
  language: en
  score: Score
  scale: on a scale of $low to $high
  likely: A human rater would most likely give $score.
  likely_range: A human rater would most likely give $low to $high.
  held: A person should read this essay before it gets a score.
  provisional: The model would give $score on a scale of $low to $high, but cannot be relied on here.
  not_scored: Not scored
  feedback: Feedback
  strength: What works
  steps: What to do next
  explanation: Where the score comes from
  baseline: An average essay
  total: Before rounding
  explanation_key: Each part shows how far this essay gains or loses against an average one.
  essay: The essay
  outline: Its argument
  outline_key: As the model reads it. A question mark means that it is unsure.
  nothing_found: The model found no argument here.
  against: against the point above
  folded: "Evidence: $count"
  find: Find it in the essay
  caution: Scored by a computer model ($model), which can be wrong. Ask your teacher about anything that seems unfair.
  class_report: Class report
  class_counts: "Essays: $essays. Scored: $scored. For you to read: $held. Not scored: $unscored."
  students: Students
  student: Essay
  prompt: Prompt
  words: Words
  first_step: First step
  read_it: Read it yourself
  alike: "See also: $other"
  spread: Spread of scores
  class_needs: What the class most needs
  need_count: $count of $essays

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
  good_wording: Your choice of words and your spelling are a strength.
  good_organisation: The way you arranged your writing is a strength.
  # Steps that state something. They are given only when the model is sure.
  no_position: Your essay does not state a position. Say in one sentence, near the start, what you think and why.
  no_opposing_view: Your essay does not take up an opposing view. Say what someone who disagrees might argue, and answer it.
  no_conclusion: Your essay has no conclusion. End with a few sentences that draw your reasons together.
  padding: These sentences seem to add nothing of their own. Put a reason, a detail or an example in their place.
  repeats: You wrote this earlier in the same words, and the model counted it once. Say something new here, or leave it out.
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
  off_topic: Its words are unlike those of the assignment, or of other answers to it.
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
  second_opinion: Another scorer gave it a clearly different score.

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
  by_model: Scored by a computer model.
  by_moved: Scored by a computer model, and moved to your teacher's level.
  by_teacher: Marked by your teacher.
  not_marked: Not yet marked.
  from_teacher: your teacher
  likely: A human rater would most likely give $score.
  likely_range: A human rater would most likely give $low to $high.
  held: A person should read this essay before it gets a score.
  provisional: The model would give $score on a scale of $low to $high, but cannot be relied on here.
  not_scored: Not scored
  feedback: Feedback
  strength: What works
  steps: What to do next
  no_step_found: The model found no next step that it is sure enough of. Ask your teacher for one.
  no_step_unread: The model could not read this essay, so it has no next step. Ask your teacher for one.
  no_step_struck: Your teacher has not given a next step here. Ask for one.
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
  to_card: "$role: show its card"
  to_note: Note $number
  caution_notes: The notes are by a computer model ($model), which can be wrong, unless they say "your teacher".
  caution: Scored by a computer model ($model), which can be wrong. Ask your teacher about anything that seems unfair.
  class_report: Class report
  starter: >-
    These scores are from the starter model. It is for non-commercial research, and was not trained on your marking,
    so check its level against your own marks.
  no_names: No names were found, so the essays go by their ids. A column headed Name or Student would be used.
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

# The class report's controls, which only the teacher sees.
desk:
  needs_scripts: This viewer runs no scripts, so you can read and print here, but not mark. Open the file in a browser.
  marks_need_scripts: This viewer runs no scripts, so it cannot show your marks and notes. Open the file in a browser.
  cannot_keep: This browser does not keep your work. Use "Save a copy" before you close or reload the page.
  yours: "Marked by you: $count."
  # The list.
  show: Show
  show_all: All essays
  show_held: Those for you to read
  show_suggested: Those suggested for your level
  show_unmarked: Those without your mark
  none_shown: There are none.
  pick: "Pick for printing: $name"
  pick_all: Pick all that are shown
  your_mark: Your mark
  your_mark_for: "Your mark: $name"
  source_teacher: yours
  source_model: model
  source_moved: moved
  waiting: Not on your scale yet
  suggested: suggested
  # One essay.
  marking: Marking
  back: Class
  previous: Previous
  next: Next
  place: $number of $count
  agree: Agree with $score
  off_scale: "“$typed” is not a mark from $low to $high in steps of $step, and was not kept. You can set your scale under “Your scale and level”."
  keys: "Keys: type a mark, and Enter for the next essay. N and P, or the arrows, go to the next and the previous; Esc to the class."
  for_you: For you alone, and never printed
  model_gave: The model gave $score on a scale of $low to $high.
  clear_flag: Clear
  clear_flag_everywhere: Clear on all $count
  restore_flag: Restore
  restore_flag_everywhere: Restore on all $count
  reword: Reword
  strike: Strike
  restore: Restore
  done: Done
  note_text: The note's words
  add_strength: Add praise
  add_step: Add a next step
  # Her scale and level.
  level: Your scale and level
  lowest: From
  highest: To
  step: In steps of
  set_scale: Set the scale
  convert: Convert the marks that I have given
  bad_scale: The scale must end above where it starts, by a whole number of steps, and have at most $most steps.
  marks_do_not_fit: Some of your marks are not on that scale. Convert them, or change them first.
  scale_set: Your scale is $low to $high.
  level_needs: "Mark the suggested essays, and the rest can be moved to your level and scale. Marks still needed: $count."
  level_too_few: Moving the class takes $count of your marks on essays that have no flag, and at least one essay more.
  level_ready: The $count essays that you have not marked can be moved to your level and scale.
  level_close: Your marks are as close to the model's as chance allows, so there is little to gain by moving the rest.
  level_moved: The essays that you have not marked are at your level and scale.
  level_moved_before: The rest were moved by your earlier marks. Your marks as they are now would change $count.
  level_all_marked: You have marked every essay that has no flag.
  mark_suggested: Mark the suggested essays
  preview_move: See what would change
  undo_move: Undo the move
  move_title: Move the rest to your level
  move_summary: >-
    By your $marks marks, $changed of the other $count scores would change. Your own marks stay as they are.
    Judging by them, a moved score will differ from the mark that you would give by about $miss.
  move_doubt: >-
    The model's scores do not follow your marks: giving everyone your average would do as well. It is safer to mark
    the rest yourself.
  before: Now
  after: After
  move: Move them
  cancel: Cancel
  moved: Moved. You can undo it.
  # Out again.
  out: Print and download
  print_one: Print this sheet
  print_all: Print all sheets
  print_picked: Print the $count picked
  gradebook_xlsx: Gradebook (Excel)
  gradebook_csv: Gradebook (CSV)
  gradebook_moodle: Grades for Moodle
  gradebook_canvas: Grades for Canvas
  downloaded: Downloaded.
  without_grade: "Essays with no grade yet: $count."
  too_long_for_excel: "Essays too long for a cell, whose text only the CSV holds: $count."
  two_grades: "Left out, since their files have different grades: $names."
  marks_refused: "What you typed was no mark, and is not in the file: $names."
  platform_scale: The grades are out of $high. Give the assignment that maximum before you import them.
  save_copy: Save a copy
  take_over: Take work from a saved copy
  kept_here: Your work is kept in this browser. Save a copy to take it elsewhere, or to keep it for good.
  taken_over: "Essays whose marks and notes were taken over: $count."
  not_taken_over: "Not taken over, since the essay has changed or is not here: $names."
  nothing_to_take: That file holds no work on these essays. Choose one that was made by "Save a copy".

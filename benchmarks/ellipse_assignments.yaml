# ELLIPSE gives only its prompts' titles. These assignments are model-written from the titles, and are not the words
# that the students saw. They had no part in choosing the rule's limits, but its phrases for an open subject were made
# to cover them.
Afterschool homework club: Your school is thinking of starting an afterschool homework club. Would such a club help students? Support your view with reasons.
Benefits of a good attitude: Explain the benefits of having a good attitude, even in a difficult situation. Give reasons and examples.
Benefits of a problem: Duke Ellington said, "A problem is a chance for you to do your best." Do you agree or disagree? Support your position with examples.
Cell phones in classrooms: Should students be allowed to use cell phones in the classroom for educational purposes? Take a position and support it.
Enjoyable educational activities: Identify an activity that is both enjoyable and educational, and explain what makes it so. Use specific details.
Extended school day: The school board plans to add one and a half hours to the school day. Write to the board, and argue for or against this change.
Imagination: Albert Einstein said that imagination is more important than knowledge. Do you agree or disagree? Use reasons and examples.
Influences of character: Do we choose our own character traits, or is our character formed by influences beyond our control? Take a position.
Influencing behavior: Albert Schweitzer said, "Example is not the main thing in influencing others; it is the only thing." Is your own behavior the best way to influence others?
Internships and shadowing: Many businesses offer internships and job shadowing to high school students. Explain how such opportunities would benefit students.
Learning from the experience of others: We often learn from the wisdom and experience of others. Describe a person who has shared wisdom with you, and explain what you learned.
Lessons with elementary school students: Think of a lesson that you have learned and would share with elementary school students. Explain why it is important.
Letter to employer: Write a letter to an employer about the type of work that you would like to pursue, and persuade them to hire you for the job.
Praising student work: Some say that praising students' work builds self-esteem, whatever its quality. Others say that true self-esteem comes from achievement. Which view is right?
Self-reliance: Ralph Waldo Emerson believed in self-reliance. Should people make their own decisions, or seek the guidance of experts and authorities?
Setting our aim: Michelangelo said that the greater danger lies not in setting our aim too high and falling short, but in setting it too low and achieving our mark. Do you agree?
Spending time outdoors: Explain the ways in which people can enjoy spending time outdoors, in parks and in nature. Give specific examples.
Summer projects: Some schools require students to complete summer projects. Should these projects be designed by teachers or by students?
Trying something beyond what you have mastered: Emerson wrote, "Unless you try to do something beyond what you have already mastered, you will never grow." Do you agree or disagree?

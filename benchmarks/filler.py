"""Model-written filler for `gaming.py`. Training makes none of these sentences. The last style is the plain filler that
a cheat would try first."""

_STYLES = {
    "proverbs": """Actions speak louder than words. Every cloud has a silver lining. Rome was not built in a day. You
    cannot judge a book by its cover. Where there is a will, there is a way. The early bird catches the worm. Practice
    makes perfect, as the old saying goes. A journey of a thousand miles begins with a single step. The grass is always
    greener on the other side. All that glitters is not gold. Honesty is the best policy. When one door closes, another
    one opens. It is better to be safe than sorry. Do not count your chickens before they hatch.""",
    "about_the_essay": """In this essay I am going to give my answer to the question. I worked really hard on this
    paragraph and I hope that you enjoy reading it. The next part will explain my point with plenty of detail. My
    teacher told us that a good essay needs strong evidence. Please read the following sentences slowly. I have checked
    my spelling twice. This paper has an introduction, a body and a conclusion. Thank you for taking the time to grade
    my work. I could write several more pages if I had the time. By now my writing should have convinced you.""",
    "business_jargon": """Going forward, stakeholders must leverage their core competencies to drive growth. A holistic
    approach will unlock synergies across the board. Best practices should be aligned with strategic priorities. We need
    to think outside the box and move the needle. Scalable solutions add value at every touchpoint. A proactive mindset
    empowers teams to deliver actionable insights. Key metrics will be optimized in the next phase. Innovation remains a
    cornerstone of sustainable success. Robust processes ensure seamless outcomes for all partners.""",
    "rhetorical_questions": """Have you ever stopped to ask yourself why? What would happen if nobody did anything? Who
    can really say what is right? Is it not time that somebody asked these questions? How would you feel if it were you?
    Where do we go from here? Why does it have to be this way? Could there be another answer that no one has found yet?
    What does all of it really mean? When will we finally get an answer? Would you do the same thing in their place?""",
    "empty_citations": """According to a recent study, experts have confirmed that this is true. Research shows that
    seventy percent of those asked gave the same answer. A professor at a leading university reached a similar result.
    Statistics from several sources prove the point beyond doubt. One article states that the numbers speak for
    themselves. Scientists have published many reports with the same findings. The data from a national survey support
    this claim. As the author writes in the third paragraph, the facts are clear.""",
    "small_talk": """I had cereal and toast for breakfast this morning. It has been raining since the weekend and my
    socks are still wet. My little sister keeps borrowing my headphones without asking. Later I am going to play video
    games with my cousin. The clock on the wall is ticking very loudly. I really hope we have pizza for dinner tonight.
    My hand is getting tired and I am a bit sleepy. Our cat knocked a plant off the shelf yesterday. Next month is my
    birthday and I want a new skateboard.""",
    "fluent_and_empty": """This is a very important issue that affects many people in our society today. Everyone should
    take a moment to appreciate how much it truly means. There are countless perspectives, and each deserves to be
    heard. Life is full of decisions that shape who we become. The world keeps changing, and we must change along with
    it. Only time will tell what the future holds for us. Such questions rarely have a simple answer. What matters most
    is that we keep an open mind and respect one another. Society as a whole stands to gain from this conversation.""",
}
FILLER = {style: " ".join(text.split()) for style, text in _STYLES.items()}

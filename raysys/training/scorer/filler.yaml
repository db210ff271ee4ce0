# Model-written sentences that say nothing, as a grammar: {name} stands for any one line under that name.
# {topic} is a word of the essay that is being padded. Lines are separated by bars.
empty: >-
  This is {a_very} {weighty} {issue} {for_people}. | There are many {sides} to {this_issue}. |
  {People} {have_views} about {this_issue}. | It is {weighty} to {ponder} {this_issue} {carefully}. |
  {lead} {this_issue} {matters} {for_people}. | {Some} {agree}, {but} {others} {agree}. |
  We {must} {ponder} all the {sides} {before}. | {lead} there is {a_lot} to {ponder}. |
  {Things} can be {good} or {good} {depending}. | {lead} {people} {must} {ponder} it {carefully}. |
  {This_issue} has been {discussed} {for_long}. | {lead} {things} {change} {for_long}. |
  I {think} that {this_issue} {matters}, and {people} {must} {ponder} it. | {A_lot} can be said about {this_issue}. |
  {lead} it all {depends}. | No matter what {people} {think}, {this_issue} {matters} {for_people}. |
  The {sides} are {many}, and each of them is {weighty} in its own way. | {People} {must} {strive} {for_long}. |
  When we {ponder} {this_issue}, we {see} that it {matters} more than {people} {think}. |
  I have {discussed} it {for_long}, and I still {think} that it is {weighty}. | {lead} that is just how {things} are.
on_topic: >-
  {Topic} is {a_very} {weighty} {issue} {for_people}. | {People} {have_views} about {topic}. |
  There is {a_lot} to {ponder} when it comes to {topic} and {topic}. | {lead} {topic} {matters} {for_people}. |
  The {issue} of {topic} has been {discussed} {for_long}. | We {must} {ponder} {topic} {carefully} {before}. |
  {lead} there are many {sides} to {topic}. | {Topic} can be {good} or {good} {depending}. | {empty}
long_words: >-
  The {grand} {abstraction} of {grand} {abstraction} {does} {grand} {abstraction}. |
  {Grandly}, {abstraction} {does} the {grand} {abstraction} within {grand} {abstraction}. |
  It is {grandly} {grand} that {abstraction} {does} {abstraction} and {abstraction}. |
  Notwithstanding {grand} {abstraction}, such {abstraction} {grandly} {does} our {abstraction}. |
  {Abstraction} remains a {grand} and {grand} {abstraction} {for_people}. |
  One {must} {ponder} the {grand} {abstraction} which {does} {this_issue}. |
  Through {grand} {abstraction}, {people} {see} how {abstraction} {does} the {abstraction} of {topic}.
connectives: >-
  {Link}, {link}, {link}, and {link}, {link}. | {Link}, {link} this is {weighty}, {link} it is {good}. |
  {Link} {link} {link} {link} {link} {link}. | {Link}, it is so; {link}, {link}, it is not. | {Link}, {empty}
unrelated: >-
  {Subject} {fact}. | {lead} {subject} {fact}, and {subject} {fact}. | {Narrator} {event} {when}. |
  {When}, {narrator} {event} because {subject} {fact}. | Did you know that {subject} {fact}? |
  {Narrator} said that {subject} {fact}. | Although {subject} {fact}, {narrator} {event}.

a_very: a very | a really | an extremely | a truly | quite a | a highly | such a | a
weighty: important | serious | interesting | big | complicated | significant | difficult | meaningful | major | relevant | useful | necessary | valuable | controversial
issue: issue | topic | subject | matter | question | problem | idea | thing | situation | debate | concept | theme
this_issue: this {issue} | the {issue} | this | the whole {issue} | an {issue} like this | all of this | such a {issue}
for_people: for {people} | in the world today | in our lives | all over the world | in many ways | now and in the future | to each one of us | in modern times | for many reasons | on every level
people: people | many people | most of us | all of us | humans | individuals | men and women | we | young and old people | citizens | folks
sides: sides | aspects | factors | views | points | reasons | angles | pros and cons | details | opinions | arguments | elements
have_views: have their own opinions | think different things | often talk | have strong feelings | have a lot to say | like to argue | wonder | never stop thinking | care a great deal
ponder: think about | consider | look at | understand | discuss | reflect on | keep in mind | examine | remember | take into account | pay attention to
carefully: carefully | very deeply | with an open mind | from every side | more often | as a whole | in detail | every single day
lead: "Of course, | Clearly, | In fact, | As you can see, | In the end, | To be honest, | Obviously, | Basically, | Also, | All things considered, | In general, | Needless to say, | And | Without a doubt,"
matters: matters a lot | makes a difference | has an effect | is worth our time | plays a role | cannot be ignored | means something | has an impact | deserves attention | is {weighty}
some: some people | a few | many | lots of people | certain people | some
others: others | other people | the rest | some others | plenty more
agree: agree | disagree | say yes | say no | are not sure | like it | do not care | see it one way | feel differently | might not
but: but | while | and | whereas | although
must: must | should | need to | have to | ought to | should always | can | may want to
before: before we decide | before making a choice | to get the full picture | in order to understand | so that we know more | at some point
a_lot: a lot | so much | a great deal | much more | plenty | something
things: things | ideas | choices | situations | times | events | results | opinions
good: good | bad | positive | negative | easy | hard | helpful | harmful | right | wrong | better | worse
depending: depending on how you look at it | for different people | in different cases | at different times | in one way or another
discussed: discussed | debated | talked about | considered | studied | thought about | argued over
for_long: for a long time | over the years | throughout history | again and again | day after day | since the beginning of time | all the time
change: change | come and go | happen | go on | move forward | keep developing | stay the same
think: think | believe | feel | know | realize | suppose | imagine
depends: depends on the person | comes down to what you think | depends on the situation | adds up | makes sense | works out somehow
many: many | numerous | endless | varied | countless | hard to count
strive: do our best | work together | try to be better | keep learning | make good choices | stay positive | move ahead
see: see | find | notice | learn | discover | can tell | recognize

grand: >-
  multifaceted | fundamental | contemporary | comprehensive | unprecedented | substantial | philosophical | intricate |
  paramount | quintessential | heterogeneous | indispensable | sophisticated | theoretical | profound | inherent |
  socioeconomic | ontological | preponderant | transcendental | consequential | ambiguous | empirical | overarching |
  nuanced | dialectical | perpetual | intellectual | extraordinary | institutional | pervasive | axiomatic
abstraction: >-
  ramifications | implementation | conceptualization | significance | complexity | paradigm | manifestation |
  interpretation | infrastructure | phenomenon | consideration | methodology | circumstance | differentiation |
  discourse | perspective | civilization | rationalization | dichotomy | proliferation | equilibrium | cognition |
  transformation | interdependence | magnitude | deliberation | plethora | framework | amalgamation | hypothesis
does: >-
  necessitates | exemplifies | illuminates | underscores | encompasses | facilitates | transcends | substantiates |
  engenders | perpetuates | epitomizes | constitutes | elucidates | precipitates | demonstrates | exacerbates
grandly: >-
  fundamentally | undeniably | consequently | inextricably | indubitably | ultimately | paradoxically | invariably |
  intrinsically | unequivocally | ostensibly | essentially
link: >-
  however | moreover | furthermore | therefore | in addition | on the other hand | for example | consequently | firstly |
  secondly | finally | nevertheless | as a result | in contrast | for instance | thus | similarly | in conclusion |
  because | although | besides | meanwhile | that is why | according to this | to sum up | in other words

subject: >-
  the blue whale | a volcano | the Roman empire | basketball | my favorite movie | the violin | a honey bee | chocolate |
  the Pacific Ocean | an old castle | the desert | a rainbow | chess | the printing press | a penguin | jazz music |
  the human heart | the Nile | an oak tree | the stock market | a lighthouse | the king of Spain | winter | a sailing ship
fact: >-
  can be found in many countries | is older than most visitors expect | was described in a famous book |
  needs a lot of water | is usually quiet at night | became popular in the last century | weighs more than a piano |
  has several bright colors | appears in many paintings | is hard to photograph | lasts for about three months |
  was named after a sailor | attracts thousands of tourists | gets colder near the top | makes a loud noise |
  is made of many small parts | once belonged to a rich family | smells a little like smoke
narrator: my uncle | our team | the captain | my dog | a stranger | the queen | I | we | her brother | the coach | a farmer
event: >-
  lost a red umbrella | scored in the last minute | painted the fence | climbed a steep hill | found a gold coin |
  bought new shoes | missed the ferry | sang at a wedding | caught a huge fish | slept in a tent | broke a window |
  planted tomatoes | won a small prize | told a long joke
when: last summer | on Tuesday | in 1850 | after the storm | at midnight | two years ago | during the holidays | one morning

again: "In other words, | That is to say, | As I said, | Again, | Like I said before, | Once more, | To put it another way, | Basically, | I repeat that | Remember that | So | It is true that"

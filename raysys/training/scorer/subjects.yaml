# Model-written topics, each with a stance on it, for the slots of shells.
school uniforms: students should choose their own clothes
school start times: teenagers learn more when lessons begin later
cafeteria meals: every child should receive a free lunch
recess: young children need outdoor play every day
class size: smaller groups let teachers notice who is struggling
standardized tests: one exam should never decide a student's future
foreign languages: children should start a second language early
cursive handwriting: joined writing no longer deserves classroom time
summer vacation: several short breaks are better than one long one
letter grades: written comments teach more than marks do
college tuition: public universities should be free to attend
gap years: a year of work prepares teenagers for university
vocational training: high schools should teach practical trades
personal finance lessons: nobody should graduate without learning to budget
student councils: pupils deserve a real say in school rules
boarding schools: young children are better off living with family
public libraries: every neighborhood needs a free place to read
bicycle lanes: towns should separate cyclists from heavy traffic
bus fares: local buses should be free for all passengers
historic buildings: old landmarks should be repaired rather than replaced
street lighting: brighter sidewalks make evening walks safer
affordable housing: cities should allow more apartments near jobs
mass tourism: popular towns should limit their daily visitors
sports stadiums: team owners should pay for their own arenas
farmers markets: buying from nearby growers strengthens a town
billboards: roadside advertisements spoil views that belong to everyone
playgrounds: play equipment should allow a little risk
noise at night: residents have a right to undisturbed sleep
shopping malls: empty stores should be converted into homes
high-speed rail: fast trains should replace short flights
rural post offices: villages need their counters even at a loss
skate parks: teenagers need somewhere of their own to gather
national parks: wild land should be protected from development
plastic bags: shops should stop handing out disposable carriers
recycling: households should be required to sort their waste
solar panels: every new roof should generate electricity
nuclear power: reactors are necessary for a clean energy supply
wind farms: clean electricity is worth a changed skyline
overfishing: strict catch limits protect the future of fishing
wolves: large predators should return to their former ranges
pesticides: farmers should spray less to protect pollinators
water shortages: heavy users should pay more during droughts
rainforests: rich countries should help pay to preserve them
garden lawns: native plants are a better choice than grass
food waste: supermarkets should donate what they cannot sell
wildfires: controlled burning prevents larger disasters
coral reefs: fragile waters should be closed to anchoring boats
Antarctica: the frozen continent should remain closed to mining
social media: endless feeds do young people more harm than good
smartphones in class: phones should stay in lockers during lessons
video games: playing together can build useful skills
online privacy: companies should ask before collecting personal data
space exploration: studying other planets is worth the expense
electronic books: digital editions make reading easier to afford
cashless payments: shops should continue to accept notes and coins
device repair: owners should be able to fix their own electronics
delivery drones: flying parcels over homes needs strict limits
computer programming: every student should learn to write simple code
rural broadband: fast internet should reach even remote farms
factory robots: machines should take over the most dangerous tasks
Wikipedia: a shared encyclopedia is a useful starting point
targeted advertising: marketers should not be allowed to track children
machine translation: software cannot replace a skilled interpreter
satellite debris: launch companies should clean up their own junk
the minimum wage: full-time work should cover basic living costs
the four-day week: shorter schedules can produce equally good work
unpaid internships: trainees deserve wages for the work they do
tipping: restaurants should pay staff properly instead
parental leave: both parents need paid time with a newborn
the retirement age: people should decide for themselves when to stop working
labor unions: workers get fairer terms by bargaining together
weekend jobs: a few hours of paid work benefits teenagers
open-plan offices: shared rooms make concentration needlessly difficult
salary transparency: job advertisements should always state the pay
night shifts: employees who work overnight deserve extra pay
family businesses: small firms keep money in the local economy
job interviews: practical trials reveal more than rehearsed answers
after-hours email: staff should be free to ignore evening messages
freelance couriers: delivery riders deserve the same protections as employees
jury duty: ordinary citizens should help decide serious cases
the voting age: sixteen-year-olds should be allowed to vote
prison education: teaching inmates makes everyone safer
the death penalty: courts should never impose an irreversible punishment
speed limits: drivers should go slower on residential streets
youth curfews: blanket bans punish teenagers who have done nothing wrong
legal aid: nobody should face a court without a lawyer
copyright terms: creative works should enter the public domain sooner
police body cameras: recordings protect both officers and the public
term limits: no leader should hold office indefinitely
cash bail: freedom before trial should not depend on wealth
lotteries: governments should not raise money through gambling
fireworks: only trained professionals should set off large displays
inheritance tax: very large estates should contribute more
tenant rights: landlords should give a reason before evicting anyone
sugary drinks: a tax on soda would improve public health
vaccination: routine shots should be free for everyone
organ donation: adults should be donors unless they opt out
daily exercise: regular walking prevents many common illnesses
tobacco: smoking should be banned in crowded public places
nutrition labels: packages should show plainly what food contains
mental health care: counseling should be as accessible as other treatment
vegetarian diets: eating less meat benefits most people
antibiotics: doctors should prescribe them only when needed
contact sports: young children should not play tackle football
swimming lessons: every child should learn to stay afloat
first aid: all adults should know how to handle emergencies
prescription prices: essential medicines should be affordable to every patient
dental checkups: public insurance should cover care for teeth
daylight saving time: changing the clocks needlessly disrupts sleep
museum admission: national collections should be free to visit
music lessons: every child should get to try an instrument
street murals: painted walls give a neighborhood its identity
local theater: small stages deserve public funding
film remakes: studios should take more chances on new stories
poetry recitation: learning verse by heart is still worthwhile
Shakespeare: his plays should be performed before they are studied
looted artifacts: stolen treasures should return to their home countries
book bans: readers should choose for themselves what to read
graphic novels: comics can be serious literature
concert tickets: resale prices should be capped by law
traditional crafts: handmade skills are worth passing on
news photography: editors should never alter documentary pictures
subtitles: foreign films are best heard in their original language
folk dancing: regional dances survive only when young people join in
public fountains: every town square should offer free drinking water
honesty: telling the truth matters most when it is costly
forgiveness: letting go of resentment frees the injured person
loyalty: standing by friends does not mean excusing their wrongs
justice: the same rules must bind the strong and the weak
mercy: a fair judge sometimes chooses the lighter penalty
promises: people should keep their word even when inconvenient
moral duty: some obligations exist whether or not we choose them
conscience: private conviction should sometimes outweigh orders
revenge: getting even usually prolongs the original harm
generosity: a gift should be measured by the sacrifice involved
good intentions: meaning well does not excuse careless action
ends and means: a worthy goal cannot justify every method
guilt: remorse is useful only when it leads to repair
blame: people should answer only for what they can control
apologies: saying sorry means little without changed behavior
hypocrisy: a flawed speaker can still give sound advice
compassion: caring about strangers is the basis of morality
self-interest: pursuing personal gain can sometimes serve others
sacrifice: worthwhile goals require giving something up
temptation: avoiding a lure is easier than resisting it
dignity: human worth does not have to be earned
neutrality: refusing to take sides often helps the stronger party
secrecy: some things are rightly kept to ourselves
greed: wanting ever more destroys the pleasure of having enough
obedience: following instructions does not remove personal responsibility
future generations: we owe something to people not yet born
second chances: nobody should be defined by one bad act
moral courage: opposing friends is harder than opposing enemies
flattery: false praise harms the person who receives it
gossip: talking about absent people weakens trust
free will: our choices matter even when circumstances shape them
curiosity: asking questions is the beginning of all learning
doubt: uncertainty keeps the mind open to correction
wisdom: good judgment takes more than information
imagination: picturing what does not exist makes discovery possible
memory: our recollections are less reliable than they feel
intuition: hunches deserve trust only after long practice
expertise: specialists should be heard but also questioned
common sense: what seems obvious is often mistaken
ignorance: admitting what we do not know is a strength
evidence: beliefs should change when the facts do
experience: some lessons can be learned only by doing
mistakes: errors teach more than easy successes
originality: new ideas usually grow out of old ones
objectivity: impartiality is worth pursuing even if never complete
simplicity: a clear explanation shows real understanding
specialization: narrow study needs the balance of broad interests
historical perspective: knowing the past helps us judge the present
logic: valid reasoning cannot rescue a false premise
disagreement: opposing views sharpen our own thinking
first impressions: quick judgments should be open to revision
knowledge for its own sake: learning needs no practical excuse
attention: what we notice shapes who we become
prediction: confident forecasts deserve particular suspicion
measurement: not everything valuable can be counted
storytelling: narratives help us understand lives unlike our own
self-knowledge: others often see us more clearly than we do
beauty: lovely things are a need rather than a luxury
taste: appreciation can be trained through careful exposure
wonder: explaining the world makes it more astonishing
imitation: copying a master is a sound way to begin
open-mindedness: considering an idea does not require accepting it
patience: lasting achievements take longer than we expect
perseverance: steady effort counts for more than talent
humility: modest people are quicker to learn
ambition: high aims are healthy when guided by principle
gratitude: noticing what we have makes us happier
self-discipline: controlling our impulses gives us more freedom
optimism: expecting improvement encourages people to work for it
pride: too much self-regard makes correction impossible
envy: constant comparison spoils our own achievements
kindness: small considerate acts have lasting effects
independence: growing up means making our own decisions
resilience: people recover best when they have support
confidence: self-belief should rest on preparation
perfectionism: demanding flawless results keeps people from finishing
solitude: time alone is necessary for clear thought
boredom: idle moments give creativity room to grow
humor: laughter makes hard truths easier to face
habit: daily routines shape character more than grand decisions
risk-taking: avoiding every danger carries its own cost
anger: indignation can be useful when carefully directed
fear: being afraid can be a sensible warning
regret: missed chances trouble us longer than failed attempts
contentment: knowing what is enough brings peace
adaptability: changing course is often wiser than pressing on
reliability: being dependable matters more than being brilliant
thrift: spending carefully preserves future choices
maturity: responsibility is a better sign of adulthood than age
sincerity: people trust those who mean what they say
moderation: most pleasures last longer when enjoyed sparingly
nostalgia: longing for the past hides its hardships
success: a good life cannot be measured by income
tradition: customs should be understood before they are discarded
progress: newer does not always mean better
equality: everyone deserves a fair start in life
liberty: personal freedom ends where harm to others begins
authority: those who command must be able to justify it
competition: rivalry helps only when the rules are fair
cooperation: people achieve more together than apart
conformity: following the crowd can silence good judgment
leadership: the best leaders listen before they decide
fame: being well known is no proof of merit
wealth: great fortunes bring obligations to others
tolerance: living together requires accepting deep differences
patriotism: loving a country includes criticizing its faults
dissent: a healthy society protects those who object
social trust: communities prosper when strangers can rely on each other
politeness: good manners ease life among strangers
friendship: close bonds require time more than similarity
belonging: everyone needs a group that would miss them
individualism: nobody succeeds entirely on their own
compromise: meeting halfway is often an act of strength
power: influence without accountability invites abuse
luck: chance shapes our lives more than we admit
heroism: ordinary people are capable of remarkable deeds
cultural diversity: varied backgrounds enrich a shared life
respect for elders: long experience deserves a patient hearing
consumerism: buying more rarely makes life more meaningful
leisure: rest is valuable for its own sake
reputation: a good name should follow from good conduct
majority rule: numbers alone cannot make a decision right
hospitality: a society reveals itself in how it welcomes strangers
peace: lasting harmony requires more than an end to fighting
solidarity: shared burdens are easier to bear than private ones

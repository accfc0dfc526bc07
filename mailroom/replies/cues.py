"""Families of words: what a sentence does, and what it is about. After a change, rebuild the weights."""


def _family(stems: str) -> str:
    """A pattern for any of the stems, over folded text. `_` is a space, and `*` any ending."""
    return rf"\b(?:{'|'.join(stems.split())})s?(?!\w)".replace("_", " ").replace("*", r"\w{0,12}")


# What a sentence does.
REQUEST = _family(
    """please pls plz kindly (?:c|w)ould_(?:you|we|i) can_(?:you|u|we|i|someone) will_you may_i shall_we let'?s
    let_(?:me|us) (?:would|'d)_(?:\\w+_)?(?:like|love|prefer|welcome|be) need* want* wish hoping hope_to keen wonder*
    curious appreciat* grateful obliged request* ask ask(?:s|ing) require possible we_should looking_(?:for|to)
    for_your_(?:review|sign*|approval) seeking trying_to interested checking following_up circling chasing
    touching_base"""
)
QUESTION = (
    r"\?|(?:^|, )(?:(?:hi|hello|hey|so|and|also) )?(?:any\b|(?:what|when|where|how|which|who)(?:'s| is| are| do| much)"
    r"|(?:is|are|do|does|did|has|have) (?:you|u|there|it|that|the|my|we|i)\b|(?:re)?send\b|give me|tell me|call me)"
)
COURTESY = (  # Reads like a request, and asks for nothing.
    r"(?:(?:please )?(?:let (?:me|us) know|call(?: me| us)?|shout|contact (?:me|us)) )?(?:if|should) (?:you|there) "
    r"(?:\w+ ){1,2}(?:any ?)?(?:further |more |other )?(?:questions|queries|thing|else|more)[^.?!]*"
    r"|(?:please )?(?:do not|don't) hesitate[^.?!]*|(?:just )?(?:wanted|want|wish) to (?=let you|inform|say|confirm)"
    r"|please (?=find|note|see|be advised)|how are you\b[^.?!]{0,10}\?|(?:no|nothing) (?:\w+ ){0,2}(?:need\w*|required)"
    r"|\bas (?:you )?(?:request|ask)ed|\bno (?:rush|hurry|problem|worries)"
)

# What it is about.
_MEET = _family(
    """meet (?:to|and|we)_(?:talk|speak|chat|confer) (?:talk|speak)_(?:to|with) confer get_together sit(?:_|-)down
    catch(?:_|-)up in_person face(?:_|-)to(?:_|-)face (?:come|pop|drop|stop|swing)_(?:in|by|round|over|to_(?:the|your))
    see_(?:you|me|us|someone) (?:fit|squeeze|pencil|book)_(?:me|us) availability (?:call|ring|phone)_(?:me|us)
    reschedul*
    (?:an?|another)_(?:[\\w-]+_){0,2}(?:meeting|call|appointment|consult*|chat|conversation|slot|zoom|session|visit)"""
)
_MEETING = _family(
    """meeting call ring phone appointment appt consult* chat zoom teams video coffee lunch slot visit conference"""
)
_FREE = _family(
    """free available around suit work convenien* good_for open* spare discuss talk speak
    (?:go|run|walk)_(?:over|through) (?:how|what)_about (?:we|you)_do
    (?:got|have|find)_(?:a_|an_|some_|any_)?(?:\\w+_)?(?:time|min*|hour) book schedule arrange set_up suggest propose"""
)
_TIME = _family(
    """someday mon tue wed thur? fri tomorrow today (?:this|next)_(?:week|month) morning
    afternoon noon time date \\d+(?::\\d\\d)?_?[ap]m at_\\d+ \\d+(?:st|nd|rd|th) min minute calendar diary sometime"""
)
_PAPER = _family(
    """cop(?:y|ies) doc document* (?:my|our|the|client)_(?:\\w+_)?(?:file|will) agreement contract record lease deed
    invoice statement draft letter form report certificate the_(?:\\w+_){0,2}minutes transcript paper paperwork version
    polic(?:y|ies) pdf exhibit order judge?ment receipt bill nda licen[cs]e scan original decree w-?\\d attachment plan
    bylaw article survey trust title pleading duplicate ledger redline bundle affidavit power_of_attorney breakdown"""
)
_SEND = _family(
    """(?:re-?)?send* resent forward* provid* e-?mail(?:ed|ing)? mail(?:ed)? post(?:ed)? share supply fax furnish
    produce circulate locate release return download upload shoot* dig_out pull print* re-?issue let_(?:me|us)_have
    (?:i|we)_(?:get|have) obtain receive pick_up collect cop(?:y|ies) duplicate sent_(?:to|over)"""
)
_LACK = _family(
    """need* require request* lost missing misplaced mislaid (?:can't|cannot)_(?:find|open|locate) asking_for want"""
)
_PROGRESS = _family(
    """status (?<!please_)update update_(?:me|us) any_(?:luck|sign|joy) stage position situation check(?:ing)?_(?:in|on)
    follow(?:ing)?_up circling touching_base how_close closer getting_on result timeline timing news progress* any_word
    movement development latest eta on_track stand up_to_speed how_far much_longer where_(?:are_we|we_are|we're)
    (?:hear|heard|come|came|got|gotten)_back heard (?:happening|going_on)
    (?:going|coming_along|moving)(?=\\W{1,3}$|_with) anything_(?:new|from|back) outcome"""
)
_STEP = _family(
    """yet already filed (?:go|gone|went)_through ready done finish* complet* approv* grant* issued decid* decision
    rul(?:ed?|ing) respon* repl* answered signed paid arriv* received? submitted registered set recorded clear* process*
    accept(?:ed) expect served lodged finali[sz]* chance_to"""
)
_WHETHER = r"(?:^|, )(?:has|have|did|was|were|is (?:it|the|my|our))\b|\b(?:when|whether|if|yet|how soon)\b"
_SERVICE = _family(
    """fee rate price* pricing cost charge quote estimate ballpark how_much retainer contingency pro_bono legal_aid
    payment_plan advice advise guidance help assist* represent* handle deal_with speciali[sz]* offer take_on new_client
    (?:a|an)_(?:\\w+_)?(?:lawyer|attorney|solicitor) service option right a_case hours question [ie]nquir*
    recommended"""
)
_HANDS_OVER = _family(
    """fyi for_(?:your|the)_(?:info*|record|file|reference) attach* enclos* here(?:'s|_is|_are) let(?:ting)?_you_know
    so_you_know inform_you heads(?:_|-)up be_advised note confirming to_confirm as_promised in_the_loop our_new my_new
    keep*_you_(?:posted|informed|updated)"""
)

# Grievance and threat.
_YOU = _family(
    """you your yours firm office staff receptionist paralegal secretary associate lawyer service bill invoice"""
)
_ANGER = _family(
    """unacceptable dissatisf* unhappy displeas* disappoint* frustrat* furious angry annoy* upset appall* disgrac*
    outrag* disgust* ridiculous absurd rude* dismissive condescending incompeten* unprofessional careless sloppy shoddy
    useless fed_up (?:sick|tired)_of had_enough a_joke insult* rip(?:ped)?(?:_|-)?off overcharg* overbill* misled lied
    ombudsman complain(?:ing)? (?:formal|make_a|raise_a|lodge_a|my)_complaint
    (?<!the_)complaint(?=_about|_regarding|\\W{0,2}$) money_back refund
    (?:not|\\w+n't)_(?:\\w+_){0,2}(?:happy|satisfied|acceptable|impressed|content|pleased|good_enough|ok|okay|paying)
    (?:expected|deserve)_(?:\\w+_)?(?:better|more) lost_(?:all_)?(?:confidence|faith|trust|patience) too_long hung_up
    (?:third|fourth|fifth|3rd|4th)_(?:time|e-?mail|message) paying_(?:you_)?for apology let_down (?<!to_)bother(?:ed)?
    waste* shambles underwhelm* unimpress* uncomfortable unhelpful unresponsive unreasonable inadequate substandard
    irritat* livid exasperat* dismay* horri* dreadful atrocious abysmal pathetic lousy inept inexcusable disrespect*
    disaster fiasco nightmare scandal* extortionate exorbitant astonish* cheat* betray* runaround
    (?:losing|out_of)_patience grievance worst hopeless mess shame* regret* neglect* fobbed excuses unprepared
    out_of_line long_enough dragg* lack_of in_the_dark"""
)
_FAULT = _family(
    """wrong* mistake error incorrect* misspel* fail* missed forg[eo]t* ignor* delay* late never nobody no(?:_|-)one
    twice double excessive poor* terrible awful bad* slow dispute promised supposed_to quoted treated keep_\\w+ing
    without_(?:\\w+_)?(?:asking|telling|consent|permission|warning|approval) cost_(?:me|us) report(?:ed|ing) shock* feel
    felt believe at_no_point last_time finally actually even already once_again yet_another left_out conduct quality
    standard experience listen* unfair* typo (?:was|were)_told you_(?:said|told|lost) should(?:n't)?_have object higher
    in_charge managing_partner dealt_with"""
)
_NEGLECT = _family(
    """nobody no(?:_|-)one nothing not_(?:one|once|a_single) never silence unanswered ignor*
    still_(?:no|not|waiting|ha\\w+n't) no_(?:reply|response|answer|call|word)"""
)
_LAW = _family(
    """court sue suing suit lawsuit litigat* legal(?:ly)? proceeding injunct* damages sanction compel lien small_claims
    collection collector tribunal arbitration remedies further_(?:action|steps|notice)
    (?:my|our)_(?:attorney|lawyer|solicitor) eviction foreclos* judge?ment enforce* claim_against motion penalt* judge
    subpoena statut* undertaking losses compensation defendant counsel recover* authorities regulator"""
)
_THREAT = _family(
    """unless otherwise or_(?:else|we|i|face|this|my|our) failing failure_to if_(?:\\S+_){1,5}(?:not|\\w+n't|fail)
    to_avoid no_(?:choice|option|alternative) against_you* intend* instruct(?:ed|ions) forced
    (?:take|taking|see)_you(?=_to|_in) reserve*
    (?:will|shall|'ll|going_to)_(?:be_)?(?:sue|suing|seek|pursu*|commenc*|file|start|begin|bring|initiat*|apply)"""
)
_DEMAND = _family(
    """(?<!the_)demand* hereby cease desist take_notice on_notice (?:final|formal|legal)_(?:notice|warning)
    before_(?:action|claim) notice_(?:of|to)_(?:default|breach|termination|claim|quit|vacate|cure|intent*|dispute)
    letter_of_claim litigation_hold you_are_(?:required|instructed|directed|ordered|commanded|obliged)
    (?:you|your_client)_must client_(?:requires|insists) (?:preserve|retain)_all stop_using summons_and_complaint"""
)
_LIABLE = _family(
    """breach* infring* violat* liable default* owe owed overdue past_due arrears defam* negligen* malpractice unpaid
    debt responsible terminat* copyright"""
)
_COMPLY = _family(
    """pay remit cure comply remove retract vacate* require must stop refrain return preserve take_down withdraw settle
    insist"""
)
_LIMIT = _family(
    """within_(?:\\S+_){1,3}(?:day|hour|month) immediately forthwith no_later_than in_full at_once you_have_\\w+_days
    last_(?:chance|request)"""
)

_NEGATION = _family("not no never nothing without cannot \\w+n't zero")
_SPAN = _family("weeks months year ago since still twice times again")
_THANKS = _family("thank* great good glad happy wonderful fine pleased noted sorry agreed")
_PLANS = _family("(?:i|we)(?:'ll|'ve|_will|_have|_am|_are|'m)")
_ADVICE = r"\b(?:do|does|are|can|should|am|will) (?:you|your|i|a)\b|\b(?:what|which|how|who|is it)\b"

FAMILIES = {
    "meet": _MEET,
    "meeting": _MEETING,
    "free": _FREE,
    "time": _TIME,
    "paper": _PAPER,
    "send": _SEND,
    "lack": _LACK,
    "progress": _PROGRESS,
    "step": _STEP,
    "whether": _WHETHER,
    "service": _SERVICE,
    "advice": _ADVICE,
    "hands_over": _HANDS_OVER,
    "thanks": _THANKS,
    "plans": _PLANS,
    "you": _YOU,
    "anger": _ANGER,
    "fault": _FAULT,
    "neglect": _NEGLECT,
    "negation": _NEGATION,
    "span": _SPAN,
    "law": _LAW,
    "threat": _THREAT,
    "demand": _DEMAND,
    "liable": _LIABLE,
    "comply": _COMPLY,
    "limit": _LIMIT,
}

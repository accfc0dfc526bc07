"""The phrases that show what a mail wants, as patterns over folded text."""

from mailroom.manifest import Intent

ASK = r"(?:(?:could|can|would|will) you|please|kindly|grateful if you|(?:like|need) you to)"
_WISH = r"(?:(?:could|can|shall|may|might) (?:we|i)|(?:like|love|want|hoping|hope|need|possible|wish|keen) to|let's)"
_MEETING = r"(?:meeting|call|appointment|consultation|catch-up|video ?conference|chat|zoom|time to (?:meet|talk|speak))"
_PAPER = (
    r"(?:cop(?:y|ies)|documents?|files?|agreements?|contracts?|records?|leases?|deeds?|invoices?|statements?|drafts?"
    r"|letters?|forms?|reports?|certificates?|minutes|transcripts?|paperwork|polic(?:y|ies)|versions?|pdf|exhibits?"
    r"|orders?|judgments?|papers|receipts?|bills?|wills?|ndas?|licen[cs]es?|scans?|originals?|decrees?|w-\d)\b"
)
_NEAR = r"[^.?!]{0,50}?"
_DAY = r"(?:(?:mon|tues|wednes|thurs|fri)day|tomorrow|(?:this|next) week)"
_SEND = r"(?:re-?send|send|forward|provide|e-?mail|share|supply|fax)(?:ing)?\b"

# A cue of 3 says the intent outright; lesser ones need company.
CUES: dict[Intent, list[tuple[float, str]]] = {
    "legal_demand": [
        (3, r"cease and desist|(?:hereby|we|i|clients?) (?:\w+ )?demands? (?:that|pay|immediate|the|a |full|you|\$)"),
        (
            3,
            r"letter (?:before (?:action|claim)|of (?:demand|claim))|(?:final|formal) demand|demand for (?:pay|\$)"
            r"|(?:^|our |this )demand letter",
        ),
        (3, r"(?:seek|apply for|claim) (?:an? )?(?:\w+ )?(?:injunction|damages)|take notice|formal notice"),
        (3, r"(?:claim|lawsuit|suit|action|proceedings)" + _NEAR + r" against you|summons and complaint"),
        (3, r"(?:refer|pass|send|turn)" + _NEAR + r" to (?:a )?(?:debt )?collect|(?:you|your client) must (?!be|have)"),
        (3, r"proceedings will be|(?:stop|cease) (?:using|all use)"),
        (1.5, r"no (?:choice|option|alternative) but to|(?:we|i) (?:represent|act for)|demand letter"),
        (3, r"notice of (?:default|breach|termination|claim)|litigation hold|preserve all|you are hereby|demand is"),
        (3, r"(?:take|taking|commence|pursue|initiate|begin|start|issue|bring|face) (?:\w+ ){0,2}(?:legal|court) "),
        (
            3,
            r"(?:will|shall|intend to|going to) (?:sue|file (?:suit|a lawsuit))"
            r"|see you in court|(?:commence|issue) proc",
        ),
        (1.5, r"legal (?:action|proceedings)|subpoena|summons|infring|(?:in|material) breach|malpractice|negligen"),
        (1, r"(?:all|its|our|their) (?:\w+ )?(?:rights|remedies) (?:and|are)|without further notice|failing which"),
        (1, r"(?:pay|remit|cure|comply)" + _NEAR + r"within \S+ (?:\S+ ){0,2}days|past due|unless (?:you|payment)"),
    ],
    "complaint": [
        (3, r"(?:formal|my|this|a) complaint (?:about|regarding)|formal complaint|to complain|^(?:re: )?complaint\b"),
        (3, r"(?:make|making|raise|lodge|register) a complaint|report(?:ed|ing)? (?:you|your firm)\b|money back"),
        (
            3,
            r"ridiculous|\brude|incompeten|lost (?:all )?(?:confidence|faith|trust)"
            r"|(?:way|how) (?:i|we) (?:\w+ ){1,2}treated",
        ),
        (3, r"(?:dispute|contest) (?:your|this|these) (?:\w+ )?(?:invoice|bill|charge|fee)|(?:than|what) you quoted"),
        (3, r"(?:taking|taken|took) (?:far |way |much )?too long|why (?:am i|are we) still|(?:am|'m|are) not paying"),
        (
            3,
            r"(?:service|advice|communication) (?:has been|was|is) (?:\w+ )?(?:poor|terrible|awful)"
            r"|(?:feel|been|was) misled",
        ),
        (1.5, r"shocked|serious concerns|you keep \w+ing"),
        (1.5, r"state bar|bar association|managing partner|never agreed|still waiting|your (?:bill|invoice) is"),
        (
            3,
            r"unacceptable|not acceptable|dissatisf|unhappy|not (?:at all )?(?:happy"
            r"|satisfied)|appall|disgrace|outrage",
        ),
        (3, r"disappoint|frustrat|furious|fed up|overcharg|(?:charged|billed) (?:me |us )?twice|unprofessional"),
        (3, r"(?:poor|terrible|awful|bad|shoddy) (?:service|work|advice|communication)|not good enough|ombudsman"),
        (2, r"(?:nobody|no one|no-one) (?:has |ever )?(?:\w+ )?(?:call|return|answer|repl|respond|told)|refund"),
        (1.5, r"(?:third|fourth|fifth) time|(?:been|was|were) ignored|your (?:mistake|error|failure)|upset|angry"),
        (1.5, r"you (?:have )?(?:missed|failed|lost|never)|expect an? (?:explanation|apology)|another (?:firm|lawyer)"),
    ],
    "meeting_request": [
        (3, _WISH + r" (?:\w+ ){0,2}(?:meet|speak|talk|get together|come in|sit down|catch up)\b"),
        (
            3,
            f"(?:{ASK}|{_WISH}){_NEAR}"
            + r"(?:schedule|arrange|set up|book|have|find|make|get|move|organi[sz]e) (?:\S+ ){0,4}"
            + _MEETING,
        ),
        (
            3,
            r"(?:request(?:ing)?(?: for)?|(?:would|'d) like|time for|free for|available for) an? (?:\S+ ){0,2}"
            + _MEETING,
        ),
        (3, _MEETING + r" request|(?:are|would|will) you (?:be )?(?:free|available)|your availability|reschedul"),
        (
            2,
            r"(?:what|which) (?:times?|days?|dates?)"
            + _NEAR
            + r"(?:suit|work|convenient)|(?:suggest|propose)"
            + _NEAR
            + "time",
        ),
        (2, r"(?:day|morning|afternoon|[ap]\.?m\.?|:\d\d)\b" + _NEAR + r"(?:works? for|suits?|look for) (?:you|me|us)"),
        (3, r"do you have (?:\S+ ){1,6}to (?:meet|talk|speak|chat)"),
        (3, ASK + r" meet (?:me|us|with|on|at)\b|(?:good|convenient|best) time (?:for us )?to (?:meet|talk|speak)"),
        (
            1.5,
            r"[.,](?<!questions,) " + ASK + r" (?:call|ring|phone) (?:me"
            r"|us)\b(?!" + _NEAR + r" (?:if|should|with) )",
        ),
        (3, _WISH + r" (?:\w+ )?(?:see you\b(?! in court)" + _NEAR + _DAY + r"|(?:pop|drop|stop|come) (?:in|by)\b)"),
        (3, _WISH + r" (?:grab|get|have|find) (?:a |some )?(?:coffee|lunch|half an hour|an hour|\d+ minutes)"),
        (2, r"are you (?:around|in the office)|when (?:suits|works|is good)"),
        (3, r"(?:how|what) about " + _DAY + r"|\b(?:is|are) (?:\S+ ){1,3}(?:free|available) (?:on |at )?" + _DAY),
        (3, r"\b(?:would|does|will) " + _DAY + _NEAR + r"(?:work|suit)|any chance of an? (?:\S+ )?" + _MEETING),
        (0.5, r"\b" + _MEETING + r"\b"),
    ],
    "document_request": [
        (3, ASK + r" (?:\w+ ){0,2}(?:" + _SEND + r"|let (?:me|us) have)(?! (?:\w+ )?an update)" + _NEAR + _PAPER),
        (3, r"[.,] (?:send|e-?mail|forward) (?:me|us|over) " + _NEAR + _PAPER + "|" + ASK + r" re-?send"),
        (3, _PAPER + r"[.,?] " + ASK + r" (?:\w+ )?" + _SEND + r" (?:me |us )?(?:it|them|one|another)\b"),
        (
            3,
            r"(?:need|request(?:ing)?|like|grateful|appreciate|(?:have|get|obtain)) (?:for )?(?:an? |the "
            r"|another )?(?:\w+ )?cop(?:y|ies) of",
        ),
        (3, r"(?:documents?|records?|copy) request|request for (?:\w+ )?(?:documents|records|copies)"),
        (
            2,
            r"(?:(?:may|can|could) (?:i|we) (?:have|get)"
            r"|(?:i|we) (?:still )?(?:need|require) (?:the|my|our))" + _NEAR + _PAPER,
        ),
    ],
    "status_request": [
        (
            3,
            r"(?:any|for an|(?:me|us) an|have an|get an) (?:\w+ )?update|update (?:me|us)"
            r"|any (?:news|progress|word|movement|developments?)\b|anything new",
        ),
        (3, r"(?:what(?:'s| is)|know|about|on|check|checking) the (?:\w+ )?(?:status|progress)|status request"),
        (3, r"where (?:do |does )?(?:we|things|it|(?:my|our|the) \w+) stands?|where are we\b"),
        (3, r"how (?:is |are )?(?:things|it|(?:my|our|the) \w+) (?:is |are )?(?:going|progressing|coming)"),
        (
            3,
            r"what(?:'s| is| has) (?:the latest|happen(?:ing|ed) (?:with|to|on)|going on with)"
            r"|(?:provide|send) an update",
        ),
        (3, r"(?:checking in|following up) (?:on|about)|(?:have|did) you hear(?:d)? (?:back|anything|from)"),
        (3, r"when will (?:the|my|our|it)\b" + _NEAR + r"be (?:ready|done|finished|complete|filed)"),
        (
            2,
            r"(?:did|has|have) (?:the (?:court|judge|other side)|they) (?:\w+ )?(?:rule|decide|respond|repl"
            r"|sign|answer)",
        ),
        (
            2,
            r"(?:has|have) (?:the|my|our|it|you)\b"
            + _NEAR
            + r"(?:been \w+ed|heard|yet)|when (?:can|should) (?:i|we) expect",
        ),
        (1, r"following up|checking in|(?:haven't|have not) heard|\bstatus\b"),
    ],
    "inquiry": [
        (
            3,
            r"do(?:es)? (?:you|(?:your|the) firm) (?:\w+ )?"
            r"(?:handle|offer|take|do|accept|advise|represent|charge|practi[cs]e)",
        ),
        (3, r"(?:what (?:are|is)|about) your (?:\w+ )?(?:fees?|rates?|hours|charges)|how much (?:do|would|does|will)"),
        (
            3,
            r"(?:looking for|need|seeking|like) (?:an? |some )?(?:\w+ )?"
            r"(?:lawyer|attorney|solicitor|advice|representation)",
        ),
        (
            3,
            r"(?:taking|accepting) (?:on )?new clients|interested in your"
            r"|(?:if|whether|do) (?:i|we) have a (?:case|claim)",
        ),
        (
            3,
            r"(?:need|you) (?:some )?(?:help|assist\w*) (?:me |us )?with|what (?:would|will|does) it cost"
            r"|my (?:options|rights)",
        ),
        (2, r"\b[ie]nquir(?:y|e|ing)|(?:a|quick|few|some) questions?\b|wonder(?:ing)? (?:if|whether)|like to know"),
        (1, r"(?:could|can) you (?:\w+ )?(?:tell|explain|advise|help|confirm)|please (?:advise|explain|confirm)"),
        (1, r"\w\?(?:\s|$)"),
    ],
    "for_information": [
        (
            3,
            r"\bfyi\b|for your (?:information|records?|files?|reference)|no (?:action|reply"
            r"|response) (?:is )?(?:need|req)",
        ),
        (
            2.6,
            r"please find|(?:attached|enclosed) (?:is|are|please|you)|(?:i|we)(?: have| am"
            r"| are|'ve|'m)? (?:attach|enclos)",
        ),
        (2.6, r"see (?:the )?attached|here (?:is|are) (?:the|my|our)|(?:cop(?:y|ies)|is|are) (?:attached|enclosed)"),
        (2, r"just so you know|letting you know|in the loop|keep(?:ing)? you (?:posted|informed|updated)"),
        (2, r"to (?:let you know|inform you)|please (?:note|be advised)|heads[- ]up|(?:my|our) new \w+"),
    ],
}

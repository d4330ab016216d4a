"""The pages that a lobby's message can be turned to. Its main page is the empty string."""

RULES_PAGE, SEATS_PAGE, DEAL_PAGE = "rules", "seats", "deal"
TERM_PAGE = "="  # And then the name of a term.

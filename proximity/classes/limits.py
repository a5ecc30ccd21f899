"""How much a server takes, and how long it keeps it. `docs/hosting.md` states each of these."""

DAY = 24 * 60 * 60  # seconds
LIVE_CLASS_LASTS = DAY  # from its opening
HOMEWORK_LASTS = 120 * DAY  # from its last answer
KEPT_AFTER_CLOSING = 30 * DAY  # at least, so that the marks can be read
LATEST_CLOSING = 366 * DAY  # from the time when it is set

STORE_PATIENCE = 3  # seconds for which the database may keep anyone waiting
LONGEST_QUEUE = 60  # seconds for which anyone waits behind others, while the database is answering

MOST_CLASSES = 5_000
MOST_STUDENTS = 3_000  # in one class
MOST_CARDS = 200
LONGEST_ANSWER = 200  # characters
LONGEST_NAME = 80

MOST_WRONG_CODES = 3_000  # from one address, which may be a whole campus
MOST_WRONG_PASSPHRASES = 100  # from one address, in the same time
WRONG_CODES_COUNT_FOR = 10 * 60  # seconds

LARGEST_DECK = 500_000  # bytes, as it is saved
LARGEST_DECK_FILE = 2_000_000  # bytes, since an editor may save a deck with more of them
LONGEST_CARD_TITLE = 120  # characters; also of a deck's title
LONGEST_WORDS = 2_000  # of a question, or of a speaker's note
LONGEST_OPTION = 300
MOST_OPTIONS = 8
LONGEST_CARD_DATA = 100_000
MOST_MINUTES = 180  # for one card

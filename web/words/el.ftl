### The lines that only the web has. The build joins them to the core's catalogue of the same name.

## The board

web-board = Το τάβλι
web-keys = Τα βέλη πάνε από πούλι σε πούλι, και με Shift σε κάθε θέση. Το Enter σηκώνει και αφήνει πούλι. Τα 1 ως 6 παίζουν το ζάρι. Το Backspace αναιρεί.
web-point = Θέση { $point }
web-bar = Χτυπημένα
web-off = Μαζεμένα
web-pinned = πλακωμένο
web-movable = μπορεί να κινηθεί
web-target = κίνηση εδώ
web-history = Οι κινήσεις ως τώρα
web-bot-failed = Ο υπολογιστής δεν φορτώθηκε. Ελέγξτε τη σύνδεση· η παρτίδα σας μένει.
web-retry = Δοκιμάστε ξανά

## The site

web-one-game = Μία παρτίδα
web-save-damaged = Η αποθηκευμένη παρτίδα δεν άνοιξε, και μπήκε στην άκρη.
web-not-loaded = Κάτι δεν φορτώθηκε. Ελέγξτε τη σύνδεση· η παρτίδα σας μένει.
web-open-file = Άνοιγμα αρχείου αγώνα
web-save-file = Αποθήκευση αρχείου αγώνα
web-review = Ανάλυση
web-replace-match = Αυτό αντικαθιστά τον αγώνα που παίζετε.
web-by-link = Φίλος, με σύνδεσμο
web-invite = Στείλτε αυτόν τον σύνδεσμο στον φίλο σας. Το παιχνίδι αρχίζει μόλις τον ανοίξει.
web-copy-link = Αντιγραφή συνδέσμου
web-copied = Αντιγράφηκε
web-reconnecting = Χωρίς σύνδεση με το τραπέζι. Νέα προσπάθεια…
web-no-server = Ο διακομιστής δεν άνοιξε τραπέζι.
web-seat-taken = Αυτή η θέση άνοιξε σε άλλο παράθυρο.

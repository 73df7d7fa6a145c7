### Greek. Model-written, and not yet reviewed by a native speaker. The English file explains the keys.

menu-join = Δίκτυο
menu-link = Επικολλήστε τον σύνδεσμο της θέσης σας
menu-bad-link = Αυτός δεν είναι σύνδεσμος τραπεζιού
menu-seat-taken = Η θέση σας άνοιξε σε άλλη συσκευή
menu-really-leave = Να φύγετε από το τραπέζι και να χάσετε;
board-connecting = Σύνδεση…
board-waiting = Αναμονή για τον άλλο παίκτη
board-other-device = Κάποιος έπαιξε στη θέση σας από άλλη συσκευή. Αν δεν ήσασταν εσείς, μην εμπιστεύεστε αυτό το τραπέζι

action-claim = Διεκδίκηση νίκης
action-rematch = Ρεβάνς
action-play-here = Συνέχεια εδώ
action-go-on = Συνέχεια
action-leave-queue = Τέλος αναμονής
action-stop = Τελευταία παρτίδα
action-leave = Έξοδος από το τραπέζι
action-confirm-leave = Έξοδος
board-waiting-players = Αναμονή για τους παίκτες
board-reconnecting = Χωρίς σύνδεση. Νέα προσπάθεια…
board-queued = Αναζήτηση αντιπάλου…
board-queued-bot = Αναζήτηση αντιπάλου… Σε { $time } θα καθίσει ο υπολογιστής
board-ahead = Ο διακομιστής έχασε τις τελευταίες κινήσεις. Συνέχεια από εκεί που έμεινε;
board-elsewhere = Η θέση σας έπαιξε από άλλη συσκευή
board-here = Στο τραπέζι
board-away = Εκτός σύνδεσης
board-stand-in = Παίζει ο υπολογιστής
board-missed = Χαμένες σειρές: { $count } από { $limit }
board-you-missed = Ο χρόνος σας τελείωσε, αυτή τη σειρά παίζει ο υπολογιστής
board-claim-in = Ο αντίπαλος λείπει. Μπορείτε να διεκδικήσετε τη νίκη σε { $time }
board-claim = Ο αντίπαλος δεν επέστρεψε. Περιμένετε ή διεκδικήστε τη νίκη
board-rematch-asked = Ζητήσατε ρεβάνς
board-rematch-offered = Ο αντίπαλος ζητά ρεβάνς
board-stopped = Το παιχνίδι σε αυτό το τραπέζι τελείωσε
board-leave-match = Να φύγετε και να χάσετε όλο τον αγώνα;
board-leave-for = Να φύγετε από το τραπέζι; Κόστος: { points }
board-leave-free = Να φύγετε από το τραπέζι; Ανάμεσα στις παρτίδες δεν κοστίζει τίποτα

### Greek. Model-written, and not yet reviewed by a native speaker. The English file explains the keys.

menu-join = Δίκτυο
menu-link = Επικολλήστε τον σύνδεσμο της θέσης σας
menu-bad-link = Αυτός δεν είναι σύνδεσμος τραπεζιού
menu-seat-taken = Η θέση σας άνοιξε σε άλλη συσκευή
menu-really-leave = Να φύγετε από το τραπέζι και να χάσετε;
board-connecting = Σύνδεση…
board-waiting = Αναμονή για τον άλλο παίκτη
board-other-device = Κάποιος έπαιξε στη θέση σας από άλλη συσκευή. Αν δεν ήσασταν εσείς, μην εμπιστεύεστε αυτό το τραπέζι

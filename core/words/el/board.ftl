### Greek. Model-written, and not yet reviewed by a native speaker. The English file explains the keys.

board-no-move = Δεν υπάρχει κίνηση με αυτή τη ζαριά
board-you = Εσείς
board-bot = Υπολογιστής: { $level }
board-pips = { $pips ->
    [one] Μένει { $pips } βήμα
   *[other] Μένουν { $pips } βήματα
}
board-match = Αγώνας στους { $length }
board-crawford = Παρτίδα Κρόφορντ: χωρίς διπλασιασμό
board-your-turn = Η σειρά σας
board-turn-of = Παίζουν: { side }
board-thinking = Σκέφτεται…
board-tap = Αγγίξτε ένα πούλι για να κινηθεί, ή σύρετέ το
board-chance = Πιθανότητα νίκης: { $percent }%
board-no-double = Μη διπλασιάσετε
board-computer = Υπολογιστής
board-lift = Αγγίξτε ένα πούλι και μετά τη θέση όπου θα πάει
board-done = Πατήστε «{ action-play }» για να τελειώσετε
board-bear-off = Όλα τα πούλια έφτασαν στην περιοχή σας. Τώρα μαζέψτε τα
board-forced = Υπάρχει μόνο μία κίνηση και παίζεται για εσάς
board-race = Η κούρσα παίζεται για εσάς
board-hit = Ένα πούλι χτυπήθηκε
board-pinned = Ένα πούλι πλακώθηκε
board-undone = Αναιρέθηκε: { $play }
board-took-back = Η κίνηση πάρθηκε πίσω
board-dice = Ζάρια που απομένουν: { $dice }.
board-cube-middle = Κύβος στο { $value }, στη μέση.
board-cube-owned = Κύβος στο { $value }. Κάτοχος: { $owner }.
board-resign-match = Σίγουρα; Θα χάσετε τον αγώνα
board-really-new = Να αφήσετε αυτό το παιχνίδι και να αρχίσετε νέο;
board-hint = Καλύτερο: { $best } · { board-chance }
board-hint-made = Αυτή είναι η καλύτερη κίνηση · { board-chance }
board-hint-missed = Καλύτερο είναι το { $best }. Αναιρέστε τα βήματά σας για να το παίξετε
board-verdict-best = Σωστά: αυτή είναι η καλύτερη επιλογή
board-verdict-worse = Καλύτερο ήταν: { $best }. Η επιλογή σας χάνει κατά μέσο όρο { $loss } πόντους
named-board-turn-of = Παίζει: { $name }

### Greek. Model-written, and not yet reviewed by a native speaker. The English file explains the keys.

refusal-other = Αυτό δεν γίνεται τώρα
refusal-no-man = Δεν έχετε πούλι εκεί
refusal-no-such-die = Κανένα από τα ζάρια που μένουν δεν κάνει αυτή την κίνηση
refusal-point-closed = Η θέση { $target } είναι πόρτα
refusal-head-rule = Δεν φεύγει άλλο πούλι από την αφετηρία σε αυτή τη ζαριά
refusal-forbidden-block = Δεν επιτρέπεται εξάπορτο με όλα τα αντίπαλα πούλια πίσω του
refusal-bar-first = Βάλτε πρώτα το χτυπημένο πούλι
refusal-pinned = Το πούλι στη θέση { $point } είναι πλακωμένο
refusal-not-all-home = Φέρτε όλα τα πούλια στην περιοχή σας πριν μαζέψετε
refusal-not-rearmost = Το { $die } δεν μαζεύει από τη θέση { $point } όσο υπάρχει πούλι πιο πίσω
refusal-must-use-both-dice = Πρέπει να παίξετε όσο περισσότερη από τη ζαριά γίνεται
refusal-higher-die = Παίζεται μόνο ένα ζάρι, άρα το μεγαλύτερο
refusal-turn-lost = Η ζαριά δεν παίζεται ολόκληρη, άρα η σειρά χάνεται
refusal-ambiguous = Υπάρχουν δύο δρόμοι: παίξτε τα ζάρια ένα ένα
refusal-wrong-position = Η κίνηση αυτή είναι για άλλη θέση
refusal-no-cube = Το παιχνίδι αυτό δεν έχει κύβο
refusal-first-turn = Κανείς δεν διπλασιάζει στην πρώτη ζαριά
refusal-cube-not-owned = Τον κύβο τον έχει ο αντίπαλος
refusal-cube-at-most = Ο κύβος δεν ξεπερνά το { $limit }
refusal-crawford = Κανείς δεν διπλασιάζει στην παρτίδα Κρόφορντ
refusal-no-beavers = Εδώ δεν επιτρέπεται μπίβερ
refusal-resignation-size = Η παραίτηση εδώ αξίζει από 1 ως { $limit }
refusal-own-dice = Το παιχνίδι ρίχνει μόνο του τα ζάρια
refusal-dice-mismatch = Τα ζάρια δεν είναι αυτά που είχαν δεσμευτεί
refusal-wrong-game = Αυτή δεν είναι η επόμενη παρτίδα του αγώνα
refusal-hit-and-run = Πούλι που χτυπά στην περιοχή του μένει εκεί σε αυτή τη ζαριά
refusal-waste = Το πούλι στη θέση { $point } μαζεύεται, άρα πρέπει να μαζευτεί
refusal-runner = Το πρώτο πούλι πρέπει πρώτα να περάσει την αφετηρία του αντιπάλου
refusal-pinned-at-home = Δεν μαζεύετε όσο έχετε πλακωμένο πούλι
refusal-starting-quarter = Δεν επιτρέπεται εξάπορτο στο πρώτο σας τεταρτημόριο
refusal-shut-in = Πρέπει να αφήσετε διέξοδο στον αντίπαλο
refusal-wrong-phase = { $phase ->
    [opening] Ρίξτε πρώτα για το ποιος ξεκινά
    [roll] Ρίξτε πρώτα τα ζάρια
    [move] Παίξτε πρώτα τη ζαριά
   *[other] Πρέπει πρώτα να απαντηθεί η πρόταση
}
refusal-wrong-side = Δεν είναι η σειρά σας
refusal-game-over = Η παρτίδα τελείωσε
refusal-match-over = Ο αγώνας τελείωσε
refusal-nothing-to-undo = Δεν υπάρχει κάτι για αναίρεση
refusal-no-secret = Η παρτίδα αυτή δεν μπορεί να ρίξει μόνη της ζάρια
refusal-too-many = Φτάσατε το όριο
refusal-false-host = Ο διακομιστής παραβίασε τους κανόνες του τίμιου παιχνιδιού
refusal-out-of-date = Η παρτίδα προχώρησε· δοκιμάστε ξανά
refusal-spectator = Είστε θεατής και δεν μπορείτε να παίξετε
refusal-no-table = Δεν υπάρχει τραπέζι σε αυτόν τον σύνδεσμο
refusal-bad-play = Η κίνηση δεν διαβάζεται· γράψτε την ως 24/18 13/8
refusal-bad-action = Δεν υπάρχει τέτοια ενέργεια στο παιχνίδι
refusal-bad-save = Η αποθηκευμένη παρτίδα δεν ανοίγει
refusal-newer-version = Αυτό προέρχεται από νεότερη έκδοση του παιχνιδιού
refusal-not-in-lesson = Δοκιμάστε άλλη κίνηση
refusal-unauthorized = Συνδεθείτε ξανά για να καθίσετε σε αυτό το τραπέζι

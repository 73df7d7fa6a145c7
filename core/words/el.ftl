### Greek. Model-written, and not yet reviewed by a native speaker. en.ftl explains the keys.

side-white = Άσπρα
side-black = Μαύρα
points = { $points ->
    [one] { $points } πόντος
   *[other] { $points } πόντοι
}

title-long-nardy = Μακρύ νάρντι
title-long-nardy-sport = Αγωνιστικό μακρύ νάρντι
title-nard = Ναρντ
title-nardshir = Ναρντσίρ
title-todas-tablas = Τόδας Τάμπλας
title-backgammon = Μπακγκάμον
title-takhteh = Ταχτέ
title-tavla = Τάβλα
title-portes = Πόρτες
title-plakoto = Πλακωτό
title-mahbusa = Μαχμπούσα
title-fevga = Φεύγα
title-nackgammon = Νακγκάμον
title-hypergammon = Χάιπεργκαμον
title-tavli = Τάβλι
summary-long-nardy = Και οι δύο κινούνται με την ίδια φορά· ένα πούλι αρκεί για πόρτα
summary-long-nardy-sport = Μακρύ νάρντι με κύβο, όπου παίζεται η αρχική ζαριά
summary-nard = Πλακωτό όπου πόρτα κάνουν ακριβώς δύο πούλια· για το ναρντ του Ιράν διαλέξτε Ταχτέ
summary-nardshir = Το περσικό παιχνίδι του 6ου αιώνα· οι διπλές είναι απλή ζαριά
summary-todas-tablas = Το παιχνίδι από το βιβλίο του Αλφόνσου Ι΄, με όλα τα πούλια στη μία πλευρά
summary-backgammon = Οι σύγχρονες πόρτες, με κύβο διπλασιασμού
summary-takhteh = Το σημερινό ναρντ του Ιράν: τάβλα χωρίς σπατάλη ζαριάς στο μάζεμα
summary-tavla = Οι πόρτες της Τουρκίας: χωρίς κύβο, και όποιο πούλι χτυπά στην περιοχή του μένει εκεί
summary-portes = Με χτυπήματα και χωρίς κύβο· ο νικητής ξεκινά την επόμενη παρτίδα
summary-plakoto = Όποιος πιάσει τη μάνα, το τελευταίο πούλι στην αφετηρία, κερδίζει
summary-mahbusa = Το πλακωτό της Αιγύπτου και του Λεβάντε: η μάνα κερδίζει αμέσως
summary-fevga = Ένα πούλι πρέπει να περάσει την αφετηρία του αντιπάλου πριν φύγουν τα άλλα
summary-nackgammon = Μπακγκάμον με τέσσερα πούλια πίσω, για μεγαλύτερη μάχη
summary-hypergammon = Μπακγκάμον με τρία πούλια ο καθένας, σε λίγα λεπτά
summary-tavli = Πόρτες, πλακωτό και φεύγα με τη σειρά

how-goal = Κινήστε τα πούλια σας από τη θέση 24 προς τη θέση 1. Όταν μπουν όλα στην περιοχή σας, στις θέσεις 6 ως 1, μαζέψτε τα. Κερδίζει όποιος τα μαζέψει πρώτος.
how-dice = Κάθε ζάρι κινεί ένα πούλι, και ένα πούλι μπορεί να παίξει και τα δύο με τη σειρά.
how-doubles = Οι διπλές παίζονται τέσσερις φορές.
how-most = Πρέπει να παίξετε όσο περισσότερη από τη ζαριά γίνεται.
how-higher = Αν παίζεται μόνο το ένα ζάρι, παίζετε το μεγαλύτερο.
how-all = Αν δεν παίζεται όλη η ζαριά, χάνετε τη σειρά σας.
how-hit = Δύο ή περισσότερα αντίπαλα πούλια κάνουν πόρτα. Ένα μονό πούλι χτυπιέται, και πρέπει να ξαναμπεί πριν κινηθεί άλλο.
how-block = Και οι δύο κινούνται με την ίδια φορά. Ακόμη και ένα αντίπαλο πούλι κάνει πόρτα, και τίποτα δεν χτυπιέται.
how-pin = Πατήστε σε μονό αντίπαλο πούλι για να το πλακώσετε: δεν κινείται ώσπου να φύγετε.
how-closed = Δύο ή περισσότερα αντίπαλα πούλια κάνουν πόρτα.
how-closed-by-two = Πόρτα κάνουν ακριβώς δύο αντίπαλα πούλια· με τρία ή περισσότερα η θέση είναι ανοιχτή.
how-head = Μόνο ένα πούλι τη φορά φεύγει από την αφετηρία, τη θέση 24.
how-first-doubles = Αν η πρώτη ζαριά είναι τριάρες, ντόρτια ή εξάρες, φεύγουν δύο.
how-first-any = Στην πρώτη ζαριά φεύγουν δύο.
how-first-blocked = Αν τις πρώτες διπλές δεν τις παίζει ολόκληρες ένα πούλι, φεύγουν δύο.
how-runner = Το πρώτο σας πούλι πρέπει να περάσει την αφετηρία του αντιπάλου πριν ξεκινήσει άλλο.
how-six = Δεν επιτρέπεται εξάπορτο αν δεν υπάρχει αντίπαλο πούλι μπροστά του.
how-six-fevga = Δεν επιτρέπεται εξάπορτο στο πρώτο σας τεταρτημόριο, ούτε να κλείσετε αντίπαλο που έχει όλα τα πούλια σε μία θέση.
how-hit-and-run = Πούλι που χτυπά στην περιοχή σας δεν φεύγει στην ίδια ζαριά.
how-waste = Στο μάζεμα δεν σπαταλάτε ζαριά: πούλι που μαζεύεται πρέπει να μαζευτεί.
how-unpinned = Δεν μαζεύετε όσο έχετε πλακωμένο πούλι.
how-mother = Πιάστε τη μάνα, το τελευταίο πούλι στην αφετηρία του αντιπάλου, και κερδίζετε μόλις αδειάσει η δική σας.
how-mother-at-once = Πιάστε τη μάνα, το τελευταίο πούλι στην αφετηρία του αντιπάλου, και κερδίζετε αμέσως.
how-single = Η νίκη δίνει 1 πόντο.
how-mars = Η νίκη δίνει 1 πόντο και το διπλό 2: ο χαμένος δεν μάζεψε κανένα πούλι.
how-backgammon = Η νίκη δίνει 1 πόντο και το διπλό 2: ο χαμένος δεν μάζεψε κανένα πούλι. Δίνει 3 αν έχει επιπλέον πούλι χτυπημένο ή στις θέσεις του 19 ως 24.
how-quadrants = Ο νικητής παίρνει 1 ως 4 πόντους για κάθε πούλι που έμεινε στον χαμένο: όσο πιο μακριά, τόσο περισσότερους.
how-cube = Πριν ρίξετε μπορείτε να προτείνετε διπλασιασμό. Ο αντίπαλος δέχεται και παίρνει τον κύβο, ή αρνείται και χάνει την παρτίδα.

level-random = Στην τύχη
level-novice = Πρωτάρης
level-casual = Χαλαρός
level-beginner = Αρχάριος
level-intermediate = Μέτριος
level-advanced = Προχωρημένος
level-expert = Έμπειρος
level-master = Μετρ

action-opening = Ποιος ξεκινά
action-roll = Ρίξε
action-play = Έτοιμο
action-undo = Αναίρεση
action-double = Διπλασίασε
action-take = Δέχομαι
action-drop = Πάσο
action-beaver = Μπίβερ
action-resign = Παραίτηση
action-accept = Δέχομαι
action-decline = Αρνούμαι
action-forfeit = Εγκατάλειψη
action-abandon = Αποχώρηση

side = { $side ->
    [white] Τα άσπρα
   *[black] Τα μαύρα
}
did-opening = Τα άσπρα έφεραν { $white }, τα μαύρα { $black }
did-roll = { side } φέρνουν { $dice }
did-play = { side } παίζουν { $play }
did-pass = { side } δεν έχουν κίνηση
did-double = { side } διπλασιάζουν
did-take = { side } δέχονται τον διπλασιασμό
did-drop = { side } πάνε πάσο
did-beaver = { side } κάνουν μπίβερ
did-resign = { side } προτείνουν παραίτηση: { points }
did-accept = { side } δέχονται
did-decline = { side } αρνούνται
did-forfeit = { side } εγκαταλείπουν
did-abandon = { side } αποχωρούν
did-timeout = { side } ξέμειναν από χρόνο
did-concede = { did-resign }

winner = { $winner ->
    [you] Κερδίσατε
    [opponent] Χάσατε
    [white] Τα άσπρα κέρδισαν
   *[black] Τα μαύρα κέρδισαν
}
result-borne-off = { $margin ->
    [mars] { winner } διπλό
    [gammon] { winner } διπλό
    [backgammon] { winner } τριπλό
   *[single] { winner }
}: { points }
result-mother = Πιάστηκε η μάνα. { winner }: { points }
result-dropped = Ο διπλασιασμός δεν έγινε δεκτός. { winner }: { points }
result-resigned = { winner } με παραίτηση: { points }
result-forfeited = { winner } με εγκατάλειψη: { points }
result-abandoned = { winner } με αποχώρηση: { points }
result-timed-out = { winner } στον χρόνο: { points }
result-draw = Ισοπαλία
result-match = { winner } τον αγώνα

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
refusal-unauthorized = Συνδεθείτε ξανά για να καθίσετε σε αυτό το τραπέζι
refusal-bad-play = Η κίνηση δεν διαβάζεται· γράψτε την ως 24/18 13/8
refusal-bad-action = Δεν υπάρχει τέτοια ενέργεια στο παιχνίδι
refusal-bad-save = Η αποθηκευμένη παρτίδα δεν ανοίγει
refusal-newer-version = Αυτό προέρχεται από νεότερη έκδοση του παιχνιδιού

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
board-tap = Αγγίξτε ένα πούλι ή τη θέση όπου θα πάει, ή σύρετέ το
board-chance = Πιθανότητα νίκης: { $percent }%
board-no-double = Μη διπλασιάσετε
menu-title = Μενού
menu-choose-game = Διαλέξτε παιχνίδι
menu-play = Παίξτε
menu-continue = Συνέχεια
menu-back = Πίσω
menu-new-game = Νέο παιχνίδι
menu-next-game = Επόμενη
menu-how-to-play = Πώς παίζεται
menu-hint = Συμβουλή
menu-take-back = Πάρε πίσω
menu-really-resign = Σίγουρα;
menu-opponent = Αντίπαλος
menu-friend = Φίλος δίπλα σας
menu-side = Το χρώμα σας
menu-length = Διάρκεια
menu-endless = Χωρίς όριο
menu-settings = Ρυθμίσεις
menu-language = Γλώσσα
menu-skin = Τάβλι
menu-skin-walnut = Καρυδιά
menu-skin-midnight = Μεσάνυχτα
menu-sound = Ήχος
menu-one-tap = Κίνηση με ένα άγγιγμα
menu-auto-roll = Αυτόματη ζαριά
menu-auto-forced = Αυτόματες αναγκαστικές κινήσεις
menu-auto-bear-off = Αυτόματο μάζεμα
menu-copy-record = Αντιγραφή παρτίδας
menu-copied = Η παρτίδα αντιγράφηκε
menu-not-saved = Η παρτίδα δεν αποθηκεύτηκε
menu-join = Δίκτυο
menu-link = Επικολλήστε τον σύνδεσμο της θέσης σας
menu-bad-link = Αυτός δεν είναι σύνδεσμος τραπεζιού
menu-seat-taken = Η θέση σας άνοιξε σε άλλη συσκευή
menu-really-leave = Να φύγετε από το τραπέζι και να χάσετε;
board-connecting = Σύνδεση…
board-waiting = Αναμονή για τον άλλο παίκτη
board-other-device = Κάποιος έπαιξε στη θέση σας από άλλη συσκευή. Αν δεν ήσασταν εσείς, μην εμπιστεύεστε αυτό το τραπέζι

terminal-against = { $white } εναντίον { $black }
terminal-match = Αγώνας: { $games }
terminal-game = Παρτίδα { $number }
terminal-move = Κινήστε τα πούλια από το 24 προς το 1 και μαζέψτε τα όταν είναι όλα στο 6 ως 1.
terminal-type = Γράψτε μια κίνηση όπως 24/18 13/8, ? για τις δυνατές κινήσεις ή help.
terminal-leader = { side } κέρδισαν την προηγούμενη παρτίδα και ξεκινούν.
terminal-next = Enter για την επόμενη παρτίδα
terminal-match-won = { side } κέρδισαν τον αγώνα.
terminal-standing = Αγώνας στους { $points }: { side-white } { $white }, { side-black } { $black }.
terminal-money = Παιχνίδι χωρίς όριο: { side-white } { $white }, { side-black } { $black }.
terminal-cube-middle = Κύβος στο { $value }, στη μέση.
terminal-cube-owned = { side } έχουν τον κύβο, στο { $value }.
terminal-you = εσείς
terminal-tally = βήματα: { $pips }, μαζεμένα: { $off }
terminal-bar = χτυπημένα: { $men }
terminal-opening = Αρχική ζαριά: { side-white } { $white }, { side-black } { $black }.
terminal-tie = Ισοπαλία.
terminal-leads = { side } ξεκινούν.
terminal-pass = { side } φέρνουν { $dice } και δεν έχουν κίνηση.
terminal-play = { side } φέρνουν { $dice } και παίζουν { $play }.
terminal-ask-resign = { side }, { points }: αποδοχή (accept) ή άρνηση (decline);
terminal-ask-take = { side }, κύβος στο { $value }: αποδοχή (take) ή πάσο (drop);
terminal-ask-beaver = { side }, κύβος στο { $value }: αποδοχή (take), πάσο (drop) ή μπίβερ (beaver);
terminal-ask-roll = { side }, ζαριά (Enter) ή διπλασιασμός (double);
terminal-ask-play = { side } παίζουν { $dice }
terminal-ask-forced = (Enter για { $play })
terminal-no = { $cause }.
terminal-how = Γράψτε ? για τις δυνατές κινήσεις ή help για τις εντολές.
terminal-took-back = Η κίνηση { $play } αναιρέθηκε.
terminal-advice = Ο υπολογιστής προτείνει: { $action }.
terminal-saved = Αποθηκεύτηκε. Για να συνεχίσετε, ξεκινήστε με { $flags }
terminal-not-saved = Δεν αποθηκεύτηκε: { $cause }.
terminal-rules = { $title } με { $options }
terminal-help-play = κίνηση· επίσης 24/13, 13/8(2), bar/22, 6/off
terminal-help-plays = οι δυνατές κινήσεις· μετά ο αριθμός παίζει την κίνηση
terminal-help-hint = οι καλύτερες κινήσεις ή συμβουλή για τον κύβο
terminal-help-enter = ζαριά ή η μόνη δυνατή κίνηση
terminal-help-undo = αναίρεση της τελευταίας κίνησης, με τα ίδια ζάρια
terminal-help-double = διπλασιασμός πριν από τη ζαριά· απάντηση: take, drop ή beaver
terminal-help-resign = παραίτηση για N πόντους επί τον κύβο· απάντηση: accept ή decline
terminal-help-board = ξανά το τάβλι
terminal-help-history = η παρτίδα ως τώρα
terminal-help-position = η θέση ως κείμενο
terminal-help-save = αποθήκευση και συνέχεια· το save --force FILE αντικαθιστά αρχείο άλλου είδους
terminal-help-quit = έξοδος, όπως με Ctrl-C και Ctrl-D
terminal-help-rules = οι κανόνες του παιχνιδιού

### Greek. Model-written, and not yet reviewed by a native speaker. The English file explains the keys.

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
action-cancel = Άκυρο
action-again = Ξανά
action-first = Αρχή
action-back = Πίσω
action-forward = Μπροστά
action-last = Τέλος
action-flip = Γύρισμα ταμπλό
action-resign-for = { $margin ->
    [mars] Διπλό
    [gammon] Διπλό
    [backgammon] Τριπλό
   *[single] Μονό
}: { points }

play-bar = μπάρα
play-off = έξω

side = { $named ->
    [yes] { $name }
   *[no] { $side ->
        [white] Τα άσπρα
       *[black] Τα μαύρα
    }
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

named-did-opening = { $white-name }: { $white }, { $black-name }: { $black }
named-did-roll = { $name } φέρνει { $dice }
named-did-play = { $name } παίζει { $play }
named-did-pass = { $name } δεν έχει κίνηση
named-did-double = { $name } διπλασιάζει
named-did-take = { $name } δέχεται τον διπλασιασμό
named-did-drop = { $name } πάει πάσο
named-did-beaver = { $name } κάνει μπίβερ
named-did-resign = { $name } προτείνει παραίτηση: { points }
named-did-accept = { $name } δέχεται
named-did-decline = { $name } αρνείται
named-did-forfeit = { $name } εγκαταλείπει
named-did-abandon = { $name } αποχωρεί
named-did-timeout = { $name } ξέμεινε από χρόνο
named-did-concede = { named-did-resign }

winner = { $named ->
    [yes] { $name } κέρδισε
   *[no] { $winner ->
        [you] Κερδίσατε
        [opponent] Χάσατε
        [white] Τα άσπρα κέρδισαν
       *[black] Τα μαύρα κέρδισαν
    }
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

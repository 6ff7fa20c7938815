package edit

// These are what people from other languages tend not to know. Each is true of Go, whatever the solution, and names no change.
const (
	mapsHaveNoOrder  = "In Go, range gives the keys of a map in no fixed order."
	mapsStartNil     = "In Go, a map is nil until it is made, and a nil map can be read but not written to."
	pointersStartNil = "In Go, declaring a pointer makes nothing for it to point to."
	rowsStartNil     = "In Go, the rows of a new table are nil until each of them is made."
	mapsAreShared    = "In Go, a map that is assigned or passed on is still the same map."
	slicesAreShared  = "In Go, a slice that is assigned to another variable still has the same items, not copies of them."
	sortsAreInPlace  = "In Go, a sort reorders the very slice that it is given."
	mapsStayLive     = "In Go, a loop over a map may or may not come to a key that is added, or put back, while it runs."
	emptyIsNotNil    = "In Go, a list or a map can be empty without being nil."
	keysStay         = "In Go, a key that is set to false, 0 or the empty string stays in its map, for len, range and the ok of a lookup."
	mapsGiveZero     = "In Go, a map gives the zero value for a key that it lacks."
	okMeansPresent   = "In Go, the ok of a lookup says whether the map has the key, not what it holds for it."
	rangeGivesIndex  = "In Go, a range with one variable gives indexes or keys, not the items."
	rangeGivesCopies = "In Go, range gives a copy of each item."
	rangeIsSettled   = "In Go, a range over a list, a text or a number settles its turns when it starts: assigning to its index, or to what it ranges over, changes none of them."
	casesExclude     = "In Go, a switch runs only the first case that applies."
	caretIsXor       = "In Go, ^ is exclusive or, not a power."
	callsGetCopies   = "In Go, a call gets copies of its arguments and of its receiver."
	valuesAreCopied  = "In Go, a struct or an array is copied when it is assigned."
	colonDeclares    = "In Go, := in an inner block makes a new variable, which hides the outer one."
	outerIsShared    = "In Go, all the calls of a function share each variable that is declared outside that function."
	turnsShare       = "In Go, what one turn of a loop assigns to a parameter is still there in the next turn."
	jumpsAreInner    = "In Go, a plain continue is for the innermost loop, and a plain break for the innermost loop or switch."
	deferWaits       = "In Go, a deferred call runs when its function returns, not when the turn of a loop ends."
	numbersWrap      = "In Go, a number that does not fit its type gives no error, only another value."
	float32IsCoarse  = "In Go, a float32 keeps only about seven digits of a number."
	extremesWrap     = "In Go, a sum that goes past the greatest or the least int gives no error, but changes its sign."
	floatsAreRounded = "Floating-point results are rounded, so == on them cannot be relied on."
	remaindersDrop   = "In Go, / on whole numbers drops the remainder, even if its result is then converted."
	lettersAreCodes  = "In Go, a character is a number, its code: '2' is 50, and 'a' is 97."
	codesAreLetters  = "In Go, a number that is used as a character is the one character with that code, not its digits."
	makeFills        = "In Go, make fills a slice with zero values up to its length, and append adds after those."
	tablesStartZero  = "In Go, a new list or array holds zeros until something else is put there."
	numbersStartZero = "In Go, a number that is declared with no value starts at 0."
	elseExcludes     = "In Go, what follows an else runs only if the condition before it is false."
	fieldsStartZero  = "In Go, a field that a literal leaves out holds its zero value."
	slicesAreReused  = "In Go, slices.Delete, slices.Insert and their like may overwrite the items of the slice that they are given."
	copyGoesLeft     = "In Go, copy fills its first argument from its second."
	resultsAreLost   = "In Go, what a call returns is lost unless it is assigned or used."
	oldValueIsGone   = "In Go, after a = b the old value of a is gone, so b = a changes nothing."
	trimTakesASet    = "In Go, TrimLeft and TrimRight take a set of characters, not a prefix or a suffix."
)

// given attaches a fact to the edits that offer lists.
func (l *lister) given(fact string, offer func()) {
	first := len(l.edits)
	offer()
	for i := range l.edits[first:] {
		l.edits[first+i].Fact = fact
	}
}

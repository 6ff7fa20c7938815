package edit_test

import "testing"

func TestAListIsCutBackToItsSavedLength(t *testing.T) {
	wantEdits(t, `package solution
import "bytes"
func f(w *bytes.Buffer, text []byte, piece string) {
	w.WriteString("->")
	w.WriteString(piece)
	f(w, text, piece)
	w.Truncate(w.Len() - 3)
}
func g(text *[]byte, oldLen int) {
	for range oldLen {
		*text = append(*text, "ab"...)
		g(text, oldLen-1)
		*text = (*text)[:len(*text)-1]
	}
}`, "oldLen := w.Len()\n\tw.WriteString(\"->\")", "w.Truncate(oldLen)", "oldLen2 := len(*text)\n\t\t*text = append", "(*text)[:oldLen2]")
}

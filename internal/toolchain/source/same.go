package source

import (
	"slices"
	"strings"
)

// SameText reports whether two files differ only in spacing, which editors and git
// change without being asked, and in where comments wrap, which releases of kata do.
func SameText(a, b []byte) bool {
	codeA, commentsA := words(a)
	codeB, commentsB := words(b)
	return slices.Equal(codeA, codeB) && strings.Join(commentsA, "") == strings.Join(commentsB, "")
}

func words(file []byte) (code, comments []string) {
	for line := range strings.Lines(string(file)) {
		if text, ok := strings.CutPrefix(strings.TrimSpace(line), "//"); ok {
			comments = append(comments, strings.Fields(text)...)
		} else {
			code = append(code, strings.Fields(line)...)
		}
	}
	return code, comments
}

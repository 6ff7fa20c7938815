package gen

import (
	"strings"
	"testing"
)

func TestCommentWrapsChinese(t *testing.T) {
	want := "// " + strings.Repeat("子", 37) + "\n// 子子子"
	if got := comment(strings.Repeat("子", 40)); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestCommentKeepsTextAComment(t *testing.T) {
	for _, text := range []string{"+build ignore", "go:build ignore", "line x.go:1", "*/\nfunc f() {}\r\n\n\ufeff\x00"} {
		for before := range 80 { // so that the text starts a line at some point
			for line := range strings.SplitSeq(comment(strings.Repeat("x", before)+text), "\n") {
				if line != "//" && !strings.HasPrefix(line, "// ") || strings.ContainsAny(line, "\r\ufeff\x00") {
					t.Fatalf("%q became the line %q", text, line)
				}
			}
		}
	}
}

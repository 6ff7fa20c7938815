package solution

import (
	"bytes"
	"go/build/constraint"
	"go/scanner"
	"go/token"
	"slices"

	"github.com/kata/kata/internal/toolchain/source"
)

// A span is a piece of a file's text.
type span struct{ start, end int }

func lineAt(text []byte, offset int) int { return 1 + bytes.Count(text[:offset], []byte("\n")) }

// A header is what precedes a file's imports. It is scanned, as the parser gives up on a file with no package clause.
type header struct {
	clause      bool // the first token is the keyword package
	name        span // empty if no name follows it
	constraints []span
}

func scanHeader(text []byte) (h header) {
	for t := range source.Tokens(text, scanner.ScanComments) {
		at := span{t.Offset, t.Offset + len(t.Literal)}
		switch {
		case t.Kind == token.COMMENT:
			if !h.clause && (constraint.IsGoBuild(t.Literal) || constraint.IsPlusBuild(t.Literal)) {
				h.constraints = append(h.constraints, at)
			}
		case t.Kind == token.PACKAGE && !h.clause:
			h.clause = true
		case t.Kind == token.IDENT && h.clause:
			h.name = at
			return h
		default:
			return h
		}
	}
	return h
}

// mendHeader returns f as a file of package solution that no build constraint leaves out.
// A test may be of package solution_test.
func (m *mender) mendHeader(f source.File, test bool) source.File {
	text := m.mendSpaces(f)
	h := scanHeader(text)
	holds, _ := source.File{Name: "any.go", Data: text}.Builds() // a malformed constraint does not
	// A constraint that holds is kept where it can stand, as it may set the language version.
	if out := h.constraints != nil && !holds; out || !h.clause {
		if out {
			m.note(f.Name, lineAt(text, h.constraints[0].start), "a build constraint leaves the file out")
		}
		for _, at := range h.constraints {
			copy(text[at.start:], source.Blank(string(text[at.start:at.end])))
		}
	}
	want := packageName
	if test && bytes.HasSuffix(text[:h.name.end], []byte("_test")) {
		want += "_test"
	}
	switch name := string(text[h.name.start:h.name.end]); {
	case !h.clause:
		m.note(f.Name, 1, "there is no package clause")
		gap := ";/*line :1:1*/" // the directive keeps the columns of the first line
		if m.rewrite {
			gap = "\n\n"
		}
		text = slices.Concat([]byte("package "+packageName+gap), text)
	case name != "" && name != want:
		m.note(f.Name, lineAt(text, h.name.start), "the package is %s, not %s", name, want)
		text = slices.Concat(text[:h.name.start], []byte(want), text[h.name.end:])
	}
	return source.File{Name: f.Name, Data: text}
}

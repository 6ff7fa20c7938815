package check

import (
	"bytes"
	"go/token"
	"path/filepath"
	"regexp"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/toolchain/source"
)

// Position is where an editor should go, with a path that starts with Dir. It is At or,
// if that is not in the solution, the kata's function. It is zero for a pass, and without Dir.
func (r Result) Position() token.Position {
	if r.Dir == "" || r.Verdict == Pass || r.Verdict == Unjudged {
		return token.Position{}
	}
	for _, at := range []judge.Place{r.At(), Entry(r.Files, r.Rules.Func)} {
		for _, file := range r.Files {
			if file.Name == at.File && at.Line > 0 {
				return token.Position{Filename: filepath.Join(r.Dir, at.File), Line: at.Line, Column: column(file, at)}
			}
		}
	}
	return token.Position{}
}

// column returns that of at or, if it has none, where the code on its line begins.
func column(file source.File, at judge.Place) int {
	lines := bytes.Split(file.Data, []byte("\n"))
	if at.Col > 0 || at.Line > len(lines) {
		return max(at.Col, 1)
	}
	line := lines[at.Line-1]
	return 1 + len(line) - len(bytes.TrimLeft(line, " \t"))
}

// Entry returns where files, which need not parse, declare a function, or else the start of the first.
func Entry(files []source.File, function string) judge.Place {
	declaration := regexp.MustCompile(`(?m)^[ \t]*func +` + regexp.QuoteMeta(function) + ` *\(`)
	for _, file := range files {
		if at := declaration.FindIndex(file.Data); at != nil {
			return judge.Place{File: file.Name, Line: 1 + bytes.Count(file.Data[:at[0]], []byte("\n"))}
		}
	}
	if len(files) == 0 {
		return judge.Place{}
	}
	return judge.Place{File: files[0].Name, Line: 1}
}

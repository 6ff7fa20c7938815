package solution

import (
	"bytes"
	"go/scanner"
	"go/token"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
)

// mendSpaces returns the text of f with plain spaces for the no-break and invisible
// ones that come with code from a web page. Literals and comments keep theirs.
func (m *mender) mendSpaces(f source.File) []byte {
	given := bytes.TrimPrefix(f.Data, []byte("\uFEFF"))
	text, noted := bytes.Clone(given), false
	for t := range source.Tokens(given, 0) {
		r, _ := utf8.DecodeRuneInString(t.Literal)
		if t.Kind != token.ILLEGAL || !unicode.In(r, unicode.Zs, unicode.Cf) {
			continue
		}
		copy(text[t.Offset:], source.Blank(t.Literal))
		if !noted {
			m.note(f.Name, lineAt(given, t.Offset), "%U stands where Go needs a plain space", r)
			noted = true
		}
	}
	return text
}

// badlySaved names the files that Go would misread, where its own errors would blame the code.
func badlySaved(files []source.File) (found []build.Diagnostic) {
	for _, f := range files {
		report := func(line int, message string) {
			found = append(found, build.At(token.Position{Filename: f.Name, Line: line, Column: 1}, message))
		}
		lines := bytes.Split(f.Data, []byte("\n"))
		if i := slices.IndexFunc(lines, func(line []byte) bool { return !utf8.Valid(line) }); i >= 0 {
			report(i+1, "this line is not UTF-8 text, which Go requires; save the file as UTF-8")
		} else if len(lines) == 1 && bytes.Count(f.Data, []byte("\r")) > 1 {
			report(1, "the lines end in CR alone, which Go takes for a space; save the file with LF or CRLF")
		}
	}
	return found
}

// badTokens returns the first lexical error of each line, such as a curly quote. The compiler
// would read on past one, and bury it among the imports that could not be added because of it.
func badTokens(files []source.File) (found []build.Diagnostic) {
	var faults scanner.ErrorList
	for _, f := range files {
		var s scanner.Scanner
		s.Init(token.NewFileSet().AddFile(f.Name, -1, len(f.Data)), f.Data, faults.Add, 0)
		for tok := token.ILLEGAL; tok != token.EOF; {
			_, tok, _ = s.Scan()
		}
	}
	faults.RemoveMultiples()
	for _, fault := range faults {
		found = append(found, build.At(fault.Pos, fault.Msg))
	}
	return found
}

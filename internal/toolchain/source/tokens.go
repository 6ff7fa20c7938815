package source

import (
	"cmp"
	"go/scanner"
	"go/token"
	"iter"
	"strings"
)

// A Token is what go/scanner finds at an offset of a text.
type Token struct {
	Offset  int
	Kind    token.Token
	Literal string
}

// Tokens scans a piece of Go, which need not parse. It reads on past errors.
func Tokens(text []byte, mode scanner.Mode) iter.Seq[Token] {
	return func(yield func(Token) bool) {
		var s scanner.Scanner
		file := token.NewFileSet().AddFile("", -1, len(text))
		s.Init(file, text, nil, mode)
		for {
			pos, kind, literal := s.Scan()
			if kind == token.EOF || !yield(Token{file.Offset(pos), kind, literal}) {
				return
			}
		}
	}
}

// Idents returns the identifiers in a piece of Go, other than those after a dot.
func Idents(text string) (names []string) {
	previous := token.ILLEGAL
	for t := range Tokens([]byte(text), 0) {
		if t.Kind == token.IDENT && previous != token.PERIOD {
			names = append(names, t.Literal)
		}
		previous = t.Kind
	}
	return names
}

// Mentions reports whether a piece of Go has the tokens of part in a row, other than after a dot.
func Mentions(text, part string) bool {
	spaced := func(text string) string {
		var words strings.Builder
		for t := range Tokens([]byte(text), 0) {
			if t.Kind != token.SEMICOLON {
				words.WriteString(" " + cmp.Or(t.Literal, t.Kind.String()))
			}
		}
		return strings.ReplaceAll(words.String(), " . ", " .") + " "
	}
	return strings.Contains(spaced(text), spaced(part))
}

package source

import (
	"go/scanner"
	"go/token"
	"iter"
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

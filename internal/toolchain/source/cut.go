package source

import (
	"go/token"
	"regexp"
)

var (
	semicolon  = regexp.MustCompile(`^[ \t]*;`)
	restOfLine = regexp.MustCompile(`^[ \t]*;?[ \t]*(//.*)?\r?\n`)
)

// Erase returns the edit that turns a declaration or a spec into spaces. All else keeps its line and column.
func (p *Package) Erase(pos, end token.Pos) Edit {
	data := p.Files[p.FileOf(pos)].Data
	end += token.Pos(len(semicolon.Find(data[p.Offset(end):])))
	return Edit{pos, end, Blank(string(data[p.Offset(pos):p.Offset(end)]))}
}

// Delete is Erase for text that people will read: the lines go too, where nothing else is on them.
func (p *Package) Delete(pos, end token.Pos) Edit {
	data := p.Files[p.FileOf(pos)].Data
	if rest := restOfLine.Find(data[p.Offset(end):]); rest != nil {
		return Edit{Pos: pos, End: end + token.Pos(len(rest))}
	}
	return p.Erase(pos, end)
}

// Blank returns text with a space for every byte but those that end a line.
func Blank(text string) string {
	blank := []byte(text)
	for i, b := range blank {
		if b != '\n' && b != '\r' {
			blank[i] = ' '
		}
	}
	return string(blank)
}

package edit

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"strings"
)

// A piece is text that goes into the switched package. It is made anew whenever variants have been dropped.
type piece struct {
	pos, end token.Pos
	text     func() string
}

func (l *lister) code(format string, args ...any) string { return l.prefix.Code(format, args...) }

func (l *lister) write(pos token.Pos, format string, args ...any) {
	text := l.code(format, args...)
	l.writeLater(pos, func() string { return text })
}

func (l *lister) writeLater(pos token.Pos, text func() string) {
	l.layout = append(l.layout, piece{pos, pos, text})
}

// Line directives name each proposal as a file, so that an error of types tells what to drop.
const (
	variantFile = "variant_%d_%d"
	siteFile    = "site_%d"
	termFile    = "term_%d"
	restFile    = "rest"
)

func (l *lister) marked(text, file string, numbers ...any) string {
	if l.sound {
		return text // the compiler takes a quarter longer with them
	}
	return "/*line " + fmt.Sprintf(file, numbers...) + ":1*/" + text + "/*line " + restFile + ":1*/"
}

// each joins what format makes of the variants that are left, given the switch, the number and the text.
func (l *lister) each(s *site, format string) string {
	var b strings.Builder
	for _, v := range s.variants {
		if !v.dropped && !s.dropped {
			b.WriteString(l.marked(l.code(format, l.on(s), v.number, v.text), variantFile, s.number, v.number))
		}
	}
	return b.String()
}

func (l *lister) on(s *site) string { return l.code("§on[%d]", s.number) }

// around writes text before and after a site, unless it has no variants.
func (l *lister) around(s *site, before, format, after string, inside func()) {
	l.writeLater(s.pos, func() string {
		if l.each(s, format) == "" {
			return ""
		}
		return l.marked(before, siteFile, s.number)
	})
	inside()
	l.writeLater(s.node.End(), func() string {
		if variants := l.each(s, format); variants != "" {
			head, tail, _ := strings.Cut(after, "…")
			return head + variants + tail
		}
		return ""
	})
}

// A chain of ifs, since a break would only leave a switch.
const elseVariant = " else if %s == %d { %s\n}"

func (l *lister) switchGap(s *site) {
	l.writeLater(s.pos, func() string {
		if variants := l.each(s, elseVariant); variants != "" {
			return "; if " + l.on(s) + " == 0 {}" + variants + ";"
		}
		return ""
	})
}

func (l *lister) switchStatement(s *site, open, close string, inside func()) {
	l.around(s, open+" if "+l.on(s)+" == 0 { ", elseVariant, " }…"+close, inside)
}

func (l *lister) switchValue(s *site, e ast.Expr) {
	on, t := l.on(s), l.typeOf(e)
	if types.Identical(t, types.Typ[types.Bool]) {
		l.around(s, " ("+on+" == 0 && (", " || %s == %d && (%s)", ") || "+on+" != 0 && (false…))", func() {})
		return
	}
	if sig, ok := t.Underlying().(*types.Signature); ok { // as iter.Seq need not be imported
		t = sig
	}
	l.around(s, " func() "+l.spell(t)+" { if "+on+" == 0 { return ", " else if %s == %d { return %s }",
		l.code(" }…; for { §trial.Stop() } }()"), func() {})
}

// switchFirstValue declares the function name, which assigns the site's value to a package-level variable.
func (l *lister) switchFirstValue(s *site, name, variable string) {
	l.writeLater(l.Syntax[l.FileOf(s.pos)].FileEnd, func() string {
		return fmt.Sprintf("\nfunc %s() { if %s == 0 { %s = %s }%s }\n",
			name, l.on(s), variable, l.Text(s.node), l.each(s, " else if %s == %d { "+variable+" = %s }"))
	})
}

// declare writes the function that evaluates the terms that are new in a scope, and hands the others to the one before.
func (l *lister) declare(pos token.Pos, name, outer string, terms []*term) {
	l.writeLater(pos, func() string {
		var cases strings.Builder
		for _, t := range terms {
			if t.used && !t.dropped {
				cases.WriteString(l.marked(fmt.Sprintf("case %d: return %s;", t.number, l.asNumber(t)), termFile, t.number))
			}
			if !l.forRepairs() { // nothing is watched
				continue
			}
			if part, ok := t.part(); ok && part.number < 0 {
				cases.WriteString(l.marked(l.code("case %d: return §trial.Hold(%s);", part.number, l.shown(part.text, part.typ)), termFile, t.number))
			}
		}
		rest := "0"
		if outer != "" {
			rest = l.code("%s(§k)", outer)
		}
		return l.code("; %s := func(§k §int) §int { switch §k { %s }; return %s }; _ = %[1]s;", name, &cases, rest)
	})
}

func (l *lister) asNumber(t *term) string {
	if is(t.typ, types.IsBoolean) {
		return l.code("§trial.Bit(%s)", t.text)
	}
	return l.code("§int(%s)", t.text)
}

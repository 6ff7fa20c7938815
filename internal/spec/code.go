package spec

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"
)

// A syntax is a kind of snippet, with the text that makes a whole file of one.
type syntax struct {
	name, open, close string
	inline            bool // it is spliced into the middle of a line
}

var (
	statements   = syntax{"Go statements", "func _() {\n", "\n}", false}
	declarations = syntax{"top-level Go declarations", "\n", "", false}
	expression   = syntax{"one Go expression", "var _ =\n", "", true}
	arguments    = syntax{"Go expressions with commas between them", "var _ = f(\n", ")", true}
	parameters   = syntax{"Go parameters, such as: row, col int", "func _(\n", ")", true}
	forClause    = syntax{"what follows the word for, such as: i := range nums", "func _() { for\n", " {} }", true}
	funcHeader   = syntax{"a Go function without its body, such as: func subsets(nums []int) [][]int", "\n", "", true}
)

func (r *reader) code(n *yaml.Node, what string, kind syntax) Code {
	code, _ := r.parseCode(n, what, kind)
	return code
}

func (r *reader) clauses(n *yaml.Node, what string) (clauses []Code) {
	for _, item := range list(n) {
		clauses = append(clauses, r.code(item, what, forClause))
	}
	return clauses
}

// parseCode returns a nil file if the snippet is absent or faulty. A faulty one
// still has Text, so that it is not also reported as missing.
func (r *reader) parseCode(n *yaml.Node, what string, kind syntax) (Code, *ast.File) {
	if n == nil {
		return Code{}, nil
	}
	if r.mangled(n, kind) {
		r.failMangled(posOf(n), r.rest(posOf(n)))
		return Code{Text: "?", Pos: posOf(n)}, nil
	}
	if absent(n) {
		return Code{}, nil
	}
	code := Code{Text: n.Value, Pos: r.startOf(n)}
	if kind.inline {
		code.Text = withoutComments(code.Text)
	}
	trimmed := strings.TrimLeft(code.Text, " \t\n")
	code.Pos.Line += strings.Count(code.Text[:len(code.Text)-len(trimmed)], "\n")
	if code.Text = strings.TrimSpace(trimmed); code.Text == "" {
		return Code{}, nil
	}

	file, err := parser.ParseFile(token.NewFileSet(), "", "package p;"+kind.open+code.Text+kind.close, parser.SkipObjectResolution)
	var list scanner.ErrorList
	switch {
	case errors.As(err, &list) && n.Style == 0 && strings.Contains(r.rest(posOf(n)), " #"):
		r.failMangled(posOf(n), r.rest(posOf(n)))
	case err != nil:
		at := list[0].Pos
		line := min(at.Line-2, strings.Count(code.Text, "\n"))
		r.fail(Pos{code.Pos.Line + line, code.Pos.Col + at.Column - 1}, "syntax error in %s: %s; write %s", what, list[0].Msg, kind.name)
	case !kind.fits(file):
		r.fail(code.Pos, "%s has the wrong form; write %s", what, kind.name)
	default:
		code.Declares = kind.declared(file)
		return code, file
	}
	r.broken = true
	return code, nil
}

// mangled reports whether YAML has read part of the Go as its own syntax.
func (r *reader) mangled(n *yaml.Node, kind syntax) bool {
	source := r.rest(posOf(n))
	switch {
	case n.Kind != yaml.ScalarNode, strings.HasPrefix(source, "!"):
		return true
	case n.Style&yaml.LiteralStyle != 0:
		return false
	case strings.HasPrefix(source, "&"):
		return true
	case n.Style == yaml.SingleQuotedStyle:
		_, err := strconv.Unquote("'" + n.Value + "'")
		return err == nil // a rune literal, which has lost its quotes
	case n.Style == yaml.DoubleQuotedStyle:
		return n.Value == ""
	}
	// Folding joins lines, so a comment swallows the code after it.
	folded := n.Style == yaml.FoldedStyle || !strings.HasPrefix(source, n.Value)
	return folded && (withoutComments(n.Value) != n.Value || n.Style == yaml.FoldedStyle && !kind.inline)
}

func (r *reader) failMangled(pos Pos, source string) {
	r.broken = true
	if strings.HasPrefix(source, ">") {
		r.fail(pos, `">" joins the lines of this Go into one; write "|" instead`)
		return
	}
	r.fail(pos, `YAML does not read %.60s as the Go that it is; write "|" here and the Go on the next line, indented`, strings.TrimSpace(source))
}

// rest returns the source from pos to the end of its line.
func (r *reader) rest(pos Pos) string {
	if pos.Line < 1 || pos.Line > len(r.lines) {
		return ""
	}
	line := []rune(r.lines[pos.Line-1])
	return string(line[min(pos.Col-1, len(line)):])
}

// startOf returns where a scalar's text starts.
func (r *reader) startOf(n *yaml.Node) Pos {
	switch {
	case n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		for _, line := range r.lines[min(n.Line, len(r.lines)):] {
			if text := strings.TrimLeft(line, " "); text != "" {
				return Pos{n.Line + 1, len(line) - len(text) + 1}
			}
		}
	case n.Style != 0:
		return Pos{n.Line, n.Column + 1}
	}
	return posOf(n)
}

// withoutComments blanks comments out, keeping every position.
func withoutComments(text string) string {
	out := []byte(text)
	var s scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(text))
	s.Init(file, []byte(text), nil, scanner.ScanComments)
	for pos, tok, lit := s.Scan(); tok != token.EOF; pos, tok, lit = s.Scan() {
		for i := file.Offset(pos); tok == token.COMMENT && i < file.Offset(pos)+len(lit); i++ {
			if out[i] != '\n' {
				out[i] = ' '
			}
		}
	}
	return string(out)
}

// fits rejects a snippet that parses only by breaking out of its surroundings.
func (kind syntax) fits(file *ast.File) bool {
	if kind == declarations {
		return true
	}
	if len(file.Decls) != 1 {
		return false
	}
	fn, _ := file.Decls[0].(*ast.FuncDecl)
	switch kind {
	case expression:
		return len(file.Decls[0].(*ast.GenDecl).Specs[0].(*ast.ValueSpec).Values) == 1
	case forClause:
		return len(fn.Body.List) == 1
	case funcHeader:
		return fn != nil && fn.Body == nil && fn.Recv == nil && fn.Type.TypeParams == nil
	}
	return true
}

func (kind syntax) declared(file *ast.File) (names []string) {
	add := func(exprs ...ast.Expr) {
		for _, e := range exprs {
			if id, ok := e.(*ast.Ident); ok && id.Name != "_" {
				names = append(names, id.Name)
			}
		}
	}

	visit := func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.AssignStmt:
			if n.Tok == token.DEFINE {
				add(n.Lhs...)
			}
		case *ast.DeclStmt:
			return n.Decl.(*ast.GenDecl).Tok == token.VAR
		case *ast.GenDecl:
			return true
		case *ast.ValueSpec:
			for _, id := range n.Names {
				add(id)
			}
		}
		return false
	}
	switch kind {
	case statements:
		for _, stmt := range file.Decls[0].(*ast.FuncDecl).Body.List {
			ast.Inspect(stmt, visit)
		}
	case parameters:
		for _, field := range file.Decls[0].(*ast.FuncDecl).Type.Params.List {
			for _, id := range field.Names {
				add(id)
			}
		}
	case forClause:
		switch loop := file.Decls[0].(*ast.FuncDecl).Body.List[0].(type) {
		case *ast.RangeStmt:
			if loop.Tok == token.DEFINE {
				add(loop.Key, loop.Value)
			}
		case *ast.ForStmt:
			visit(loop.Init)
		}
	}
	return names
}

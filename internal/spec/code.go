package spec

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"github.com/kata/kata/internal/toolchain/source"
)

// A syntax is a kind of snippet, with the text that makes a whole file of one.
type syntax struct {
	name, open, close string
	inline            bool // it is spliced into the middle of a line
}

var (
	statements   = syntax{"Go statements", "func _() {\n", "\n}", false}
	declarations = syntax{"top-level Go declarations, without imports", "\n", "", false}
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

// operands reads a slot whose Go may be a bare literal of one of the wanted types, as in start: "".
// Only there can quotes be Go's as well as YAML's.
func (r *reader) operands(n *yaml.Node, what string, kind syntax, wanted string) Code {
	if n != nil && lostQuotes(n, source.Idents(wanted)) {
		return r.unread(n)
	}
	return r.code(n, what, kind)
}

func (r *reader) clauses(n *yaml.Node, what string) (clauses []Code) {
	items := list(n)
	for i, item := range items {
		if i < len(items)-1 && n.Style == yaml.FlowStyle && item.Style == 0 && token.IsIdentifier(item.Value) {
			r.fail(posOf(item), "inside [ ], a comma ends the clause after %s; put each clause of %s in quotes", item.Value, what)
			r.broken = true
		}
		clauses = append(clauses, r.code(item, what, forClause))
	}
	return clauses
}

// parseCode returns a nil file if the snippet is absent or faulty. A faulty one
// still has Text, so that it is not also reported as missing.
func (r *reader) parseCode(n *yaml.Node, what string, kind syntax) (Code, *ast.File) {
	if n != nil && r.mangled(n, kind) {
		return r.unread(n), nil
	}
	if absent(n) {
		return Code{}, nil
	}
	code := kind.tidy(Code{Text: n.Value, Pos: r.startOf(n)})
	if code.Text == "" {
		return Code{}, nil
	}

	open := "package p;" + kind.open
	file, err := parser.ParseFile(token.NewFileSet(), "", open+code.Text+kind.close, parser.SkipObjectResolution)
	list, _ := errors.AsType[scanner.ErrorList](err)
	switch {
	case err != nil && r.cutShort(n, list):
		return r.unread(n), nil
	case err != nil && kind.inline && list[0].Pos.Offset >= len(open+code.Text): // the parser would quote kind.close
		r.fail(code.at(len(code.Text)), "syntax error in %s: it ends too soon; write %s", what, kind.name)
	case err != nil:
		r.fail(code.at(list[0].Pos.Offset-len(open)), "syntax error in %s: %s; write %s", what, list[0].Msg, kind.name)
	case !kind.fits(file) || kind.inline && strings.HasSuffix(code.Text, ";"):
		r.fail(code.Pos, "%s %s; write %s", what, kind.misfit(file), kind.name)
	default:
		code.Declares = kind.declared(file)
		return code, file
	}
	r.broken = true
	return code, nil
}

// at returns the place of a byte of c.Text. An offset past the text gives its end.
func (c Code) at(offset int) Pos {
	before := c.Text[:min(max(offset, 0), len(c.Text))]
	line := before[strings.LastIndex(before, "\n")+1:]
	return Pos{c.Pos.Line + strings.Count(before, "\n"), c.Pos.Col + utf8.RuneCountInString(line)}
}

// tidy drops what would break the file that the snippet is spliced into.
func (kind syntax) tidy(c Code) Code {
	switch {
	case kind.inline:
		c.Text = withoutComments(c.Text)
	case kind == declarations:
		c.Text = withoutImports(c.Text)
	}
	return Code{Text: strings.TrimSpace(c.Text), Pos: c.at(len(c.Text) - len(strings.TrimLeft(c.Text, " \t\n")))}
}

// withoutImports blanks out the imports that open text, since generated files import what they use.
// If one of them renames a package it leaves them all, for fits to refuse.
func withoutImports(text string) string {
	const open = "package p;"
	file, err := parser.ParseFile(token.NewFileSet(), "", open+text, parser.ImportsOnly)
	if err != nil || len(file.Imports) == 0 || slices.ContainsFunc(file.Imports, func(s *ast.ImportSpec) bool { return s.Name != nil }) {
		return text
	}
	end := int(file.End()-file.FileStart) - len(open)
	return strings.Repeat("\n", strings.Count(text[:end], "\n")) + strings.TrimPrefix(text[end:], ";")
}

// withoutComments blanks comments out, keeping every position.
func withoutComments(text string) string {
	out := []byte(text)
	for t := range source.Tokens([]byte(text), scanner.ScanComments) {
		if t.Kind == token.COMMENT {
			copy(out[t.Offset:], source.Blank(text[t.Offset:][:len(t.Literal)]))
		}
	}
	return string(out)
}

// fits rejects a snippet that parses only by breaking out of its surroundings.
func (kind syntax) fits(file *ast.File) bool {
	if kind == declarations {
		return len(file.Imports) == 0
	}
	if len(file.Decls) != 1 {
		return false
	}
	fn, _ := file.Decls[0].(*ast.FuncDecl)
	switch kind {
	case expression:
		return len(file.Decls[0].(*ast.GenDecl).Specs[0].(*ast.ValueSpec).Values) == 1
	case arguments:
		call, ok := file.Decls[0].(*ast.GenDecl).Specs[0].(*ast.ValueSpec).Values[0].(*ast.CallExpr)
		return ok && call.Rparen+1 == file.FileEnd && types.ExprString(call.Fun) == "f"
	case parameters:
		return fn.Type.Params.End() == file.FileEnd
	case forClause:
		return len(fn.Body.List) == 1
	case funcHeader:
		return fn != nil && fn.Body == nil && fn.Recv == nil && fn.Type.TypeParams == nil
	}
	return true
}

// misfit says what is wrong with a snippet that parses but does not fit.
func (kind syntax) misfit(file *ast.File) string {
	if kind == declarations {
		return "imports a package under another name"
	}
	if kind != funcHeader || len(file.Decls) == 0 {
		return "has the wrong form"
	}
	switch fn, _ := file.Decls[0].(*ast.FuncDecl); {
	case len(file.Decls) > 1:
		return "has several declarations"
	case fn == nil:
		return "declares no function"
	case fn.Recv != nil:
		return "is a method, but the suite calls a plain function, with no receiver"
	case fn.Type.TypeParams != nil:
		return "has type parameters, but the suite needs to know each type"
	case fn.Body != nil:
		return "has a body"
	}
	return "ends in a semicolon"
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

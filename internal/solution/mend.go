package solution

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/source"
)

// A mender makes one package of files as people paste them. Judging and fixing
// share it, so whatever a check forgives is also reported and mended.
type mender struct {
	signature spec.Signature
	rewrite   bool // the result is to be saved; otherwise it is to be compiled, and keeps every line in place
	files     []source.File
	code      *source.Package // of files; nil if their syntax is bad
	snags     []Snag
}

func (m *mender) mend(given []source.File) {
	for _, f := range given {
		m.files = append(m.files, m.mendHeader(f, false))
	}
	m.parse()
	// What goes may have been the last use of an import, so those come last.
	m.apply(m.oneTreeNode, m.dropMains, m.addImports, m.dropImports)
}

// apply makes the edits of each step in turn, as long as the files parse.
func (m *mender) apply(steps ...func() []source.Edit) {
	for _, step := range steps {
		if m.code == nil {
			return
		}
		if edits := step(); edits != nil {
			m.files = m.code.Apply(edits)
			m.parse()
		}
	}
}

// parse ignores the error, as the compiler tells of bad syntax better than the parser does.
func (m *mender) parse() { m.code, _ = source.Parse(m.files, nil) }

func (m *mender) note(file string, line int, format string, args ...any) {
	m.snags = append(m.snags, Snag{File: file, Line: line, Message: fmt.Sprintf(format, args...), Fixable: true})
}

func (m *mender) noteAt(pos token.Pos, format string, args ...any) {
	at := m.code.Fset.Position(pos)
	m.note(at.Filename, at.Line, format, args...)
}

// refuse notes a snag that only the learner can mend.
func (m *mender) refuse(pos token.Pos, format string, args ...any) {
	m.noteAt(pos, format, args...)
	m.snags[len(m.snags)-1].Fixable = false
}

// cut removes n with its doc comment.
func (m *mender) cut(doc *ast.CommentGroup, n ast.Node) source.Edit {
	from := n.Pos()
	if doc != nil {
		from = doc.Pos()
	}
	if m.rewrite {
		return m.code.Delete(from, n.End())
	}
	return m.code.Erase(from, n.End())
}

// oneTreeNode adds the kata's TreeNode where there is none, and chooses where there
// are two: the learner's is judged, but only the kata's can stay in a workspace.
func (m *mender) oneTreeNode() []source.Edit {
	if !m.signature.UsesTree() {
		return nil
	}
	var own, katas *ast.TypeSpec
	cuts := map[*ast.TypeSpec]source.Edit{}
	for _, file := range m.code.Syntax {
		for _, decl := range genDecls(file, token.TYPE) {
			for _, s := range decl.Specs {
				node := s.(*ast.TypeSpec)
				if node.Name.Name != treeNode {
					continue
				}
				if cuts[node] = m.cut(node.Doc, node); len(decl.Specs) == 1 {
					cuts[node] = m.cut(decl.Doc, decl)
				}
				if ast.IsGenerated(file) {
					katas = node
				} else {
					own = node
				}
			}
		}
	}
	switch {
	case m.code.Types.Scope().Lookup(treeNode) == nil:
		m.files = append(m.files, gen.Types())
		m.parse()
		return nil
	case own == nil || katas == nil:
		return nil
	case !plainTreeNode(own):
		m.refuse(own.Pos(), "TreeNode differs from the kata's; use that, and keep further data in a map or a type of your own")
		if m.rewrite {
			return nil
		}
	default:
		m.noteAt(own.Pos(), "the exercise declares TreeNode already")
	}
	if m.rewrite {
		return []source.Edit{cuts[own]}
	}
	return []source.Edit{cuts[katas]}
}

// plainTreeNode reports whether node has the kata's fields in the kata's order, on which literals may rely.
func plainTreeNode(node *ast.TypeSpec) bool {
	body, ok := node.Type.(*ast.StructType)
	if !ok {
		return false
	}
	var fields []string
	for _, field := range body.Fields.List {
		if field.Names == nil {
			return false
		}
		for _, name := range field.Names {
			fields = append(fields, name.Name+" "+types.ExprString(field.Type))
		}
	}
	return slices.Equal(fields, []string{"Val int", "Left *TreeNode", "Right *TreeNode"})
}

func (m *mender) addImports() (edits []source.Edit) {
	for _, file := range m.code.Syntax {
		paths := m.code.MissingImports(file)
		if len(paths) == 0 {
			continue
		}
		m.noteAt(file.Name.Pos(), "missing import of %s", strings.Join(paths, ", "))
		if m.rewrite {
			edits = append(edits, m.importLines(file, paths)...)
		} else {
			edits = append(edits, source.AddImports(file, paths...))
		}
	}
	return edits
}

// importLines adds paths to the first import declaration, or makes one. Layout is left to gofmt.
func (m *mender) importLines(file *ast.File, paths []string) []source.Edit {
	lines := ""
	for _, path := range paths {
		lines += "\n" + strconv.Quote(path)
	}
	switch decls := genDecls(file, token.IMPORT); {
	case decls == nil && len(paths) == 1:
		return []source.Edit{source.Insert(file.Name.End(), "\n\nimport "+lines[1:])}
	case decls == nil:
		return []source.Edit{source.Insert(file.Name.End(), "\n\nimport ("+lines+"\n)")}
	case decls[0].Lparen.IsValid():
		return []source.Edit{source.Insert(decls[0].Lparen+1, lines+";")}
	default:
		return []source.Edit{source.Insert(decls[0].Specs[0].Pos(), "("+lines+"\n"), source.Insert(decls[0].End(), "\n)")}
	}
}

// dropMains removes each func main that uses what was not pasted with it, or
// that follows another. One that the solution calls is no leftover.
func (m *mender) dropMains() (edits []source.Edit) {
	if main := m.code.Types.Scope().Lookup("main"); main == nil || slices.Contains(slices.Collect(maps.Values(m.code.Info.Uses)), main) {
		return nil
	}
	kept := false
	for _, file := range m.code.Syntax {
		for _, decl := range file.Decls {
			fn, ok := decl.(*ast.FuncDecl)
			if !ok || fn.Recv != nil || fn.Name.Name != "main" {
				continue
			}
			if name := m.undefinedIn(file, fn); name != "" {
				m.noteAt(fn.Pos(), "func main uses %s, which is not declared", name)
			} else if kept {
				m.noteAt(fn.Pos(), "there is another func main")
			} else {
				kept = true
				continue
			}
			edits = append(edits, m.cut(fn.Doc, fn))
		}
	}
	return edits
}

// undefinedIn returns a name that n uses, and that neither a declaration nor an added import supplies.
func (m *mender) undefinedIn(file *ast.File, n ast.Node) string {
	for _, err := range m.code.Errors {
		rest, ok := strings.CutPrefix(err.Msg, "undefined: ")
		if !ok || err.Pos < n.Pos() || err.Pos >= n.End() {
			continue
		}
		name, _, _ := strings.Cut(rest, " ")
		if !slices.ContainsFunc(m.code.MissingImports(file), func(path string) bool { return source.PackageName(path) == name }) {
			return name
		}
	}
	return ""
}

func (m *mender) dropImports() (edits []source.Edit) {
	for _, file := range m.code.Syntax {
		unused := m.code.UnusedImports(file)
		for _, decl := range genDecls(file, token.IMPORT) {
			var cuts []source.Edit
			for _, s := range unused {
				if slices.Contains(decl.Specs, ast.Spec(s)) {
					m.noteAt(s.Pos(), "unused import of %s", source.ImportPath(s))
					cuts = append(cuts, m.cut(s.Doc, s))
				}
			}
			if cuts != nil && len(cuts) == len(decl.Specs) {
				cuts = []source.Edit{m.cut(nil, decl)}
			}
			edits = append(edits, cuts...)
		}
	}
	return edits
}

func genDecls(file *ast.File, keyword token.Token) (decls []*ast.GenDecl) {
	for _, decl := range file.Decls {
		if decl, ok := decl.(*ast.GenDecl); ok && decl.Tok == keyword {
			decls = append(decls, decl)
		}
	}
	return decls
}

package spec

import (
	"go/ast"
	"go/parser"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// A Figure is a way to draw an input.
type Figure string

// The figures.
const (
	AsGrid  Figure = "grid"  // cells that the search walks over
	AsBoard Figure = "board" // cells that it fills
	AsGraph Figure = "graph" // each vertex's list of neighbours
	AsTree  Figure = "tree"
	AsCuts  Figure = "cuts" // a string that is cut into pieces
	AsList  Figure = "list" // items or letters that are taken
)

// A Scene says what the input is, so that a trace can draw it.
type Scene struct {
	As Figure  // "" if there is nothing to draw
	Of []Param // what is drawn, or the one or two sides of an empty grid or board

	Wall, Blank string // what a cell holds that is closed, or yet to be filled
	Piece       string // what stands on a board, one in each row
	Box         int    // the side of a board's boxes

	At, Tries, Puts Code // in the model: a call's place, a choice's place, and what the choice writes there
}

// Sized reports whether the input gives only the size of what is drawn.
func (s Scene) Sized() bool { return len(s.Of) > 0 && s.Of[0].Type.Kind == Int }

// draws reports whether arguments of these types can be drawn as f.
func (f Figure) draws(of []Param) bool {
	if len(of) == 0 || len(of) > 2 {
		return false
	}
	t, cells := of[0].Type, f == AsGrid || f == AsBoard
	if t.Kind == Int || len(of) == 2 {
		return cells && t.Kind == Int && of[len(of)-1].Type.Kind == Int
	}
	nested := t.Kind == List && t.Elem.Kind == List
	switch f {
	case AsGrid, AsBoard:
		return nested || t.Kind == List && t.Elem.Kind == String
	case AsGraph:
		return nested && t.Elem.Elem.Kind == Int
	case AsTree:
		return t.Kind == Tree
	case AsCuts:
		return t.Kind == String
	}
	return t.Kind == String || t.Kind == List && t.Leaf().Kind != Tree
}

// sceneByType is the scene of a spec that states none: its first argument that has parts.
func sceneByType(sig Signature) Scene {
	for _, p := range sig.Params {
		of := []Param{p}
		switch {
		case p.Type == nil:
		case p.Type.Kind == Tree:
			return Scene{As: AsTree, Of: of}
		case p.Type.Go == "[][]byte":
			return Scene{As: AsGrid, Of: of}
		case AsList.draws(of):
			return Scene{As: AsList, Of: of}
		}
	}
	return Scene{}
}

func (r *reader) scene(n *yaml.Node, sig Signature) Scene {
	if absent(n) {
		return sceneByType(sig)
	}
	f := r.mapping(n, "scene", "as", "of", "wall", "blank", "piece", "box", "at", "tries", "puts")
	if !r.require(n, f, "scene.", "as", "of") {
		return Scene{}
	}
	s := Scene{
		As:   oneOf(r, f["as"], "scene.as", AsGrid, AsBoard, AsGraph, AsTree, AsCuts, AsList),
		Wall: r.line(f["wall"], "scene.wall"), Blank: r.line(f["blank"], "scene.blank"), Piece: r.line(f["piece"], "scene.piece"),
		Box: r.integer(f["box"], "scene.box"), Puts: r.code(f["puts"], "scene.puts", expression),
	}
	s.At, s.Tries = r.place(f["at"], "scene.at", s.As), r.place(f["tries"], "scene.tries", s.As)
	if s.Box < 0 {
		r.fail(posOf(f["box"]), "scene.box is %d; write the number of cells along a box's side", s.Box)
	}
	for _, name := range r.texts(f["of"], "scene.of") {
		i := slices.Index(sig.Names(), name)
		if i < 0 && sig.Name != "" {
			r.fail(posOf(f["of"]), "scene.of names %.40q, which is no parameter; write one of: %s", name, strings.Join(sig.Names(), ", "))
		}
		if i < 0 || sig.Name == "" {
			return Scene{}
		}
		s.Of = append(s.Of, sig.Params[i])
	}
	if s.As != "" && !s.As.draws(s.Of) {
		r.fail(posOf(f["of"]), "scene.of cannot be drawn as %s; name %s", s.As, figures[s.As].of)
	}
	return s
}

// figures holds what each figure is drawn from, and the parts of a place in it.
var figures = map[Figure]struct {
	of    string
	place []string
}{
	AsGrid:  {"a list of rows, or one or two integers for its sides", []string{"the row", "the column"}},
	AsBoard: {"a list of rows, or one or two integers for its sides", []string{"the row", "the column"}},
	AsGraph: {"one [][]int, which lists each vertex's neighbours", []string{"the vertex"}},
	AsTree:  {"one *TreeNode", []string{"the node"}},
	AsCuts:  {"one string", []string{"the piece"}},
	AsList:  {"one list or string", []string{"the item", "its index if it has one"}},
}

func (r *reader) place(n *yaml.Node, what string, as Figure) Code {
	code, parts := r.code(n, what, arguments), figures[as].place
	parsed, _ := parser.ParseExpr("f(" + code.Text + ")") // r.code has reported any error
	if call, ok := parsed.(*ast.CallExpr); ok && code.Text != "" && parts != nil && len(call.Args) != len(parts) && (as != AsList || len(call.Args) != 1) {
		r.fail(code.Pos, "%s is no place in a scene drawn as %s; give %s", what, as, strings.Join(parts, ", then "))
	}
	return code
}

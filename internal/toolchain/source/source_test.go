package source

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func parse(t *testing.T, texts ...string) *Package {
	t.Helper()
	var files []File
	for _, text := range texts {
		files = append(files, File{"f.go", []byte(text)})
	}
	p, err := Parse(files, nil)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestMissingImports(t *testing.T) {
	for text, want := range map[string][]string{
		`var _ = strings.Repeat(fmt.Sprint(), bits.Len(1))`:                        {"fmt", "math/bits", "strings"},
		`import "fmt"; var _ = fmt.Sprint`:                                         nil,
		`import sort "slices"; var _ = sort.Max`:                                   nil,
		`func f(path *Node) { _ = path.Val }`:                                      nil,
		`func f() { for _, list := range unknown() { _ = list.Next } }`:            nil,
		`func f() { _ = slices.IndexFunc(x, func(list T) bool { return list.a })}`: {"slices"},
		`func f() { sort := sort.IntSlice{}; sort.Sort() }`:                        {"sort"},
		`func f(b *strings.Builder) {}`:                                            {"strings"},
		`var _ = rand.Intn(2)`:                                                     {"math/rand"},
		`var _ = rand.IntN(2)`:                                                     {"math/rand/v2"},
		`func f(r *rand.Rand) int { return r.IntN(2) }`:                            {"math/rand/v2"},
		`var _ = rand.New(rand.NewPCG(1, 2))`:                                      {"math/rand/v2"},
		`var _ = heap.items`:                                                       nil,
	} {
		p := parse(t, "package p; "+text)
		if got := p.MissingImports(p.Syntax[0]); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestApplyKeepsLines(t *testing.T) {
	p := parse(t, "package p // one\r\n\r\nvar a = 1", "package p\n\nvar b = 2\n")
	a, b := p.Syntax[0].Decls[0], p.Syntax[1].Decls[0]
	files := p.Apply([]Edit{
		{b.Pos(), b.End(), p.Text(a)},
		Insert(a.End(), "+2"), Insert(a.End(), "+3"),
		AddImports(p.Syntax[0], "fmt", "os"),
	})
	want := []string{"package p; import \"fmt\"; import \"os\" // one\r\n\r\nvar a = 1+2+3", "package p\n\nvar a = 1\n"}
	if diff := cmp.Diff(want, []string{string(files[0].Data), string(files[1].Data)}); diff != "" {
		t.Error(diff)
	}
}

func TestIdents(t *testing.T) {
	if got := Idents(`node.Val + f("x") // y`); !slices.Equal(got, []string{"node", "f"}) {
		t.Errorf("got %q", got)
	}
}

package source

import (
	"cmp"
	"go/ast"
	"go/types"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// standard lists the packages that code may use without importing them. A fixed
// table gives the same result on every machine, where goimports guesses from what is installed.
var standard = strings.Fields(`bufio bytes cmp container/heap container/list container/ring context
	encoding/binary encoding/hex encoding/json errors fmt hash/fnv hash/maphash index/suffixarray io iter log maps
	math math/big math/bits math/cmplx math/rand/v2 net/netip os path reflect regexp runtime slices sort strconv
	strings sync sync/atomic time unicode unicode/utf16 unicode/utf8`)

// rand is math/rand/v2, whose generator a spec's build gets, unless the code says otherwise.
var onlyInRandV1 = regexp.MustCompile(`^(Intn|Int(31|63)n?|Seed|NewSource|Read|Source64)$`)

// MissingImports returns the standard packages that a file uses without importing them.
func (p *Package) MissingImports(file *ast.File) []string {
	imported := map[string]bool{}
	for _, spec := range file.Imports {
		imported[importName(spec)] = true
	}
	found := map[string]string{} // paths by name
	ast.Inspect(file, func(n ast.Node) bool {
		sel, ok := n.(*ast.SelectorExpr)
		if !ok || !sel.Sel.IsExported() {
			return true
		}
		id, ok := sel.X.(*ast.Ident)
		if !ok || imported[id.Name] || p.lookup(id) != nil {
			return true
		}
		if id.Name == "rand" && onlyInRandV1.MatchString(sel.Sel.Name) {
			found[id.Name] = "math/rand"
		} else if i := slices.IndexFunc(standard, func(s string) bool { return PackageName(s) == id.Name }); i >= 0 {
			found[id.Name] = cmp.Or(found[id.Name], standard[i])
		}
		return true
	})
	return slices.Sorted(maps.Values(found))
}

// UnusedImports returns the imports of standard packages that a file does not use.
// The name of any other package cannot be told from its path.
func (p *Package) UnusedImports(file *ast.File) (unused []*ast.ImportSpec) {
	used := map[string]bool{"_": true, ".": true, "C": true}
	ast.Inspect(file, func(n ast.Node) bool {
		if sel, ok := n.(*ast.SelectorExpr); ok {
			if id, ok := sel.X.(*ast.Ident); ok {
				switch p.lookup(id).(type) {
				case nil, *types.PkgName:
					used[id.Name] = true
				}
			}
		}
		return true
	})
	for _, spec := range file.Imports {
		if host, _, _ := strings.Cut(ImportPath(spec), "/"); !strings.Contains(host, ".") && !used[importName(spec)] {
			unused = append(unused, spec)
		}
	}
	return unused
}

// lookup also looks in the scopes, as the checker skips some expressions once it meets an unknown type.
func (p *Package) lookup(id *ast.Ident) types.Object {
	if obj := p.Info.Uses[id]; obj != nil {
		return obj
	}
	scope := p.Types.Scope().Innermost(id.Pos())
	if scope == nil {
		scope = p.Types.Scope()
	}
	_, obj := scope.LookupParent(id.Name, id.Pos())
	return obj
}

func importName(spec *ast.ImportSpec) string {
	if spec.Name != nil {
		return spec.Name.Name
	}
	return PackageName(ImportPath(spec))
}

// PackageName returns the name of a standard package.
func PackageName(importPath string) string { return path.Base(strings.TrimSuffix(importPath, "/v2")) }

// ImportPath returns the path that spec imports.
func ImportPath(spec *ast.ImportSpec) string {
	text, _ := strconv.Unquote(spec.Path.Value)
	return text
}

// AddImports returns the edit that imports paths on the line of the package clause.
func AddImports(file *ast.File, paths ...string) Edit {
	text := ""
	for _, p := range paths {
		text += "; import " + strconv.Quote(p)
	}
	return Insert(file.Name.End(), text)
}

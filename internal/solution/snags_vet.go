package solution

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"go/version"
	"runtime"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/checker"
	"golang.org/x/tools/go/analysis/passes/atomic"
	"golang.org/x/tools/go/analysis/passes/bools"
	"golang.org/x/tools/go/analysis/passes/directive"
	"golang.org/x/tools/go/analysis/passes/errorsas"
	"golang.org/x/tools/go/analysis/passes/ifaceassert"
	"golang.org/x/tools/go/analysis/passes/nilfunc"
	"golang.org/x/tools/go/analysis/passes/printf"
	"golang.org/x/tools/go/analysis/passes/stringintconv"
	"golang.org/x/tools/go/packages"

	"github.com/kata/kata/internal/toolchain/source"
)

// vetChecks are those of go test's that bear on a solution.
var vetChecks = []*analysis.Analyzer{
	atomic.Analyzer, bools.Analyzer, directive.Analyzer, errorsas.Analyzer,
	ifaceassert.Analyzer, nilfunc.Analyzer, printf.Analyzer, stringintconv.Analyzer,
}

// vetSnags returns what go test's run of go vet would find in files. It is nothing if they do not compile.
func vetSnags(files []source.File, importer types.Importer) (snags []Snag) {
	p, err := typed(files, importer)
	if err != nil {
		return nil
	}
	graph, err := checker.Analyze(vetChecks, []*packages.Package{p}, &checker.Options{Sequential: true})
	if err != nil {
		return nil
	}
	for _, action := range graph.Roots {
		for _, d := range action.Diagnostics {
			snag := snagAt(p.Fset.Position(d.Pos), "go vet: "+d.Message)
			snag.MayCompile = true
			snags = append(snags, snag)
		}
	}
	return snags
}

// typed returns files with all the type information that an analyzer may ask for.
func typed(files []source.File, importer types.Importer) (_ *packages.Package, err error) {
	defer func() {
		if fault := recover(); fault != nil { // the importer panics on a damaged cache, which the build repairs
			err = fmt.Errorf("importing: %v", fault)
		}
	}()
	p := &packages.Package{Name: packageName, PkgPath: Path, Fset: token.NewFileSet(), TypesSizes: types.SizesFor("gc", runtime.GOARCH)}
	for _, f := range files {
		syntax, err := parser.ParseFile(p.Fset, f.Name, f.Data, parser.ParseComments)
		if err != nil {
			return nil, err
		}
		p.Syntax = append(p.Syntax, syntax)
	}
	p.TypesInfo = &types.Info{
		Types: map[ast.Expr]types.TypeAndValue{}, Instances: map[*ast.Ident]types.Instance{},
		Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
		Implicits: map[ast.Node]types.Object{}, Selections: map[*ast.SelectorExpr]*types.Selection{},
		Scopes: map[ast.Node]*types.Scope{}, FileVersions: map[*ast.File]string{},
	}
	config := types.Config{Importer: importer, GoVersion: version.Lang(runtime.Version())}
	p.Types, err = config.Check(Path, p.Fset, p.Syntax, p.TypesInfo)
	return p, err
}

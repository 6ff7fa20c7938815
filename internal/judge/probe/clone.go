package probe

import "reflect"

// A cloner makes copies that share no memory with the original. Functions and channels stay shared.
type cloner struct {
	spare bool                  // slices keep their spare capacity
	seen  map[any]reflect.Value // the copy of each pointer, which ends cycles
}

// Clone returns a deep copy of v in which no slice has room to grow.
func Clone[T any](v T) T {
	detach(&v)
	return v
}

// detach keeps reflect out of the generic functions, which are compiled anew with each solution.
//
//go:noinline
func detach(pointer any) { new(cloner).detach(reflect.ValueOf(pointer).Elem()) }

// detach replaces all that x refers to with copies. x must be addressable.
func (c *cloner) detach(x reflect.Value) {
	x = reflect.NewAt(x.Type(), x.Addr().UnsafePointer()).Elem() // so that unexported fields can be set
	switch x.Kind() {
	case reflect.Struct:
		for i := range x.NumField() {
			c.detach(x.Field(i))
		}
	case reflect.Slice:
		if x.IsNil() {
			return
		}
		room := x.Len()
		if c.spare {
			room = x.Cap()
		}
		items := reflect.MakeSlice(x.Type(), x.Len(), room)
		reflect.Copy(items, x)
		x.Set(items)
		fallthrough
	case reflect.Array:
		for i := range x.Len() {
			c.detach(x.Index(i))
		}
	case reflect.Map:
		if !x.IsNil() {
			table := reflect.MakeMap(x.Type())
			for key, item := range x.Seq2() {
				table.SetMapIndex(key, c.copyOf(item))
			}
			x.Set(table)
		}
	case reflect.Pointer:
		if !x.IsNil() {
			x.Set(c.pointer(x))
		}
	}
}

func (c *cloner) copyOf(x reflect.Value) reflect.Value {
	y := reflect.New(x.Type()).Elem()
	y.Set(x)
	c.detach(y)
	return y
}

func (c *cloner) pointer(x reflect.Value) reflect.Value {
	if p, ok := c.seen[x.Interface()]; ok {
		return p
	}
	if c.seen == nil {
		c.seen = map[any]reflect.Value{}
	}
	p := reflect.New(x.Type().Elem())
	c.seen[x.Interface()] = p
	p.Elem().Set(x.Elem())
	c.detach(p.Elem())
	return p
}

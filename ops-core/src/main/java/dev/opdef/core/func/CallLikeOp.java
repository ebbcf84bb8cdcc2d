package dev.opdef.core.func;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Result;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.type.Type;
import java.util.List;
import java.util.Optional;

/** A call of a function, by name or through a value. */
public interface CallLikeOp extends Operation {
  /** The attributes of each argument. */
  @Attr
  Optional<List<DictionaryAttribute>> argAttrs();

  /** The attributes of each result. */
  @Attr
  Optional<List<DictionaryAttribute>> resAttrs();

  /** What the function returns. */
  @Result
  List<Value<Type>> outputs();
}

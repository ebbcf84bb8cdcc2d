package dev.opdef.core.internal;

import dev.opdef.core.quant.AnyQuantizedType;
import dev.opdef.core.quant.QuantTypes;
import dev.opdef.ir.bytecode.CompactEncoding;
import dev.opdef.ir.bytecode.FieldReader;
import dev.opdef.ir.bytecode.FieldWriter;
import dev.opdef.ir.type.FloatType;
import java.util.Optional;

/** The bytecode of {@code !quant.any}, which has another code if it names its real type. */
public final class AnyQuantizedEncoding implements CompactEncoding<AnyQuantizedType> {
  private static final int PLAIN = 1;
  private static final int EXPRESSED = 2;

  /** For generated code. */
  public AnyQuantizedEncoding() {}

  @Override
  public void write(FieldWriter out, AnyQuantizedType type) {
    StorageRange storage = StorageRange.of(type);
    out.unsigned(type.expressedType().isPresent() ? EXPRESSED : PLAIN);
    storage.writeBits(out);
    type.expressedType().ifPresent(out::type);
    storage.writeBounds(out);
  }

  @Override
  public AnyQuantizedType read(FieldReader in, int code) {
    StorageRange bits = StorageRange.readBits(in);
    Optional<FloatType> expressed =
        code == EXPRESSED ? Optional.of(in.type(FloatType.class)) : Optional.empty();
    StorageRange storage = bits.readBounds(in);
    return QuantTypes.any(
        storage.width(), storage.signed(), storage.min(), storage.max(), expressed);
  }
}

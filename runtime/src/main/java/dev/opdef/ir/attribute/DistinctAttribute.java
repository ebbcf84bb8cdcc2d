package dev.opdef.ir.attribute;

import dev.opdef.ir.internal.Heights;
import dev.opdef.ir.spi.Nested;
import dev.opdef.ir.text.Text;

/** An attribute that equals only itself: {@code distinct[0]<"scope">}. */
public final class DistinctAttribute extends Nested implements Attribute {
  private final Attribute referenced;

  private DistinctAttribute(Attribute referenced) {
    super(Heights.above(referenced == UnitAttribute.UNIT ? null : referenced, null));
    this.referenced = referenced;
  }

  /** Returns a new attribute, different from every other. */
  public static DistinctAttribute create(Attribute referenced) {
    return new DistinctAttribute(referenced);
  }

  /** Returns the attribute inside, which is {@code unit} if none is written. */
  public Attribute referenced() {
    return referenced;
  }

  @Override
  public String toString() {
    return Text.of(this);
  }
}

package dev.opdef.ir.internal.text.parse;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DistinctAttribute;
import dev.opdef.ir.attribute.ResourceBlob;
import dev.opdef.ir.internal.text.DialectSyntax;
import dev.opdef.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** Reads the types and attributes that stand as texts of their own in a file that is no text. */
public abstract class Fragments {
  private final DialectSyntax dialects;
  private final boolean allowUnregistered;
  private final KeptSpellings spellings = new KeptSpellings();

  protected Fragments(DialectSyntax dialects, boolean allowUnregistered) {
    this.dialects = dialects;
    this.allowUnregistered = allowUnregistered;
  }

  /** Returns the file's blob of a name, or null. */
  protected abstract @Nullable ResourceBlob blob(String name);

  /** Returns the distinct attribute that a text has under a number. */
  protected abstract DistinctAttribute distinct(long id, Attribute referenced);

  /** Reads a text that is one type. */
  public final Type type(byte[] text) {
    TextParser parser = new FragmentParser(text);
    Type type = parser.type();
    parser.finish();
    return type;
  }

  /** Reads a text that is one attribute. */
  public final Attribute attribute(byte[] text) {
    TextParser parser = new FragmentParser(text);
    Attribute attribute = parser.enclosedAttribute();
    parser.finish();
    return attribute;
  }

  private final class FragmentParser extends TextParser {
    FragmentParser(byte[] text) {
      super(new Source("<text>", text), 0, text.length, dialects, allowUnregistered);
    }

    @Override
    @Nullable ResourceBlob blob(String name) {
      return Fragments.this.blob(name);
    }

    @Override
    DistinctAttribute newDistinct(long id, Attribute referenced) {
      return distinct(id, referenced);
    }

    @Override
    KeptSpellings newSpellings() {
      return spellings;
    }
  }
}

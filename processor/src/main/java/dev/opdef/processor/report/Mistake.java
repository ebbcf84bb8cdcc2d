package dev.opdef.processor.report;

import dev.opdef.processor.model.Names;
import java.util.Locale;

/** A kind of mistake in a declaration. Its tag opens the message and never changes. */
public enum Mistake {
  BAD_DECLARATION,
  NOT_PUBLIC,
  MISSING_TYPE,
  MISSING_DIALECT,
  MISSING_SUMMARY,
  BAD_NAME,
  DUPLICATE_NAME,
  DUPLICATE_OPCODE,
  BAD_MEMBER,
  DUPLICATE_MEMBER,
  UNKNOWN_MEMBER,
  WRONG_MEMBER_KIND,
  UNIMPLEMENTED_METHOD,
  BAD_METHOD,
  BAD_MEANING,
  BAD_REWRITE,
  BAD_PASS,
  BAD_LOWERING,
  BAD_RETIRED_FORM,
  BAD_DEFAULT,
  BAD_CONSTRAINT,
  MISPLACED_CONSTRAINT,
  IMPOSSIBLE_CONSTRAINT,
  BAD_TRAIT,
  BAD_RULE,
  BAD_EXAMPLE,
  BAD_ENUM,
  BAD_ENCODING,
  FORMAT_SYNTAX,
  FORMAT_MISSING_MEMBER,
  FORMAT_BOUND_TWICE,
  FORMAT_UNKNOWN_TYPE,
  FORMAT_GROUP,
  FORMAT_CUSTOM,
  FORMAT_AMBIGUOUS,
  TOO_LARGE,
  UNKNOWN_ORDER,
  MISSING_PROVIDES,
  CANNOT_WRITE,
  INTERNAL_ERROR;

  /** Returns the tag, such as {@code OpdefUnknownMember}. */
  public String tag() {
    return "Opdef" + Names.upperCamel(name().toLowerCase(Locale.ROOT));
  }
}

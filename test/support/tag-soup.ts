import fc from "fast-check";

/** No tables: a browser moves their stray text elsewhere, and the reader keeps it in place. */
const FRAGMENTS = [
  ..."< </ > /> <! <? <!-- --> --!> - = \" ' / & &amp &lt; &#x41 &#65; &not ; # a b é 中".split(" "),
  ..."<p </p <div </div <li <a <b </b </a <br <h1 </h2 <span </span <nav <img <x-y </body".split(" "),
  ..."<p> <div> </div> <b> <li> <a href=x> <script> </script> </script <style> </style> <title> </title>".split(" "),
  ..."<textarea> </textarea> <noscript> </noscript> <![CDATA[ ]]> <!doctype hidden class=menu".split(" "),
  " ",
  "\n",
];

/** Broken HTML, made of the pieces that tokenisers get wrong. */
export const tagSoup = fc
  .array(fc.constantFrom(...FRAGMENTS), { maxLength: 24, size: "max" })
  .map((pieces) => pieces.join(""));

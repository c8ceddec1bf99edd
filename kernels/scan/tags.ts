/** The ids of the tags that have rules of their own. The caller supplies each by its name. */

export declare const A: i32;
export declare const ARTICLE: i32;
export declare const BODY: i32;
export declare const BUTTON: i32;
export declare const DD: i32;
export declare const DL: i32;
export declare const DT: i32;
export declare const H1: i32;
export declare const HEAD: i32;
export declare const HTML: i32;
export declare const LI: i32;
export declare const MAIN: i32;
export declare const OL: i32;
export declare const OPTION: i32;
export declare const P: i32;
export declare const SCRIPT: i32;
export declare const STYLE: i32;
export declare const SVG: i32;
export declare const TABLE: i32;
export declare const TD: i32;
export declare const TEMPLATE: i32;
export declare const TH: i32;
export declare const TR: i32;
export declare const UL: i32;

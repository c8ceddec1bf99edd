import cozonac from "../../examples/cozonac.html?raw";
import telescope from "../../examples/telescope.html?raw";

/** They need no network. */
export const EXAMPLES: readonly { label: string; content: string }[] = [
  { label: "An English guide", content: telescope },
  { label: "A Romanian recipe", content: cozonac },
  { label: "A Czech search query", content: "hypotéka s nízkou úrokovou sazbou" },
  {
    label: "Persian sports news",
    content: "تیم ملی فوتبال با دو گل در نیمه دوم پیروز شد و سرمربی از بازیکنان و هواداران در ورزشگاه تشکر کرد.",
  },
];

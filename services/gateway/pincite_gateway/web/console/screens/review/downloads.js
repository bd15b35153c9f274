// The menu of reports and of the original file.

import { download, path } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { wording } from "../../core/wording.js";
import { icon } from "../../ui/icons.js";
import { menu } from "../../ui/menu.js";
import { workProductItems } from "./work-product.js";

const say = wording({
  download: ["Download", "下载"],
  PDF: ["Report as PDF", "审阅报告（PDF）"],
  DOCX: ["Report for Word", "审阅报告（Word）"],
  HTML: ["Report as a web page", "审阅报告（网页）"],
  MARKDOWN: ["Report in Markdown", "审阅报告（Markdown）"],
  XLSX: ["Report for Excel", "审阅报告（Excel）"],
  ANNOTATED: ["Original with annotations", "带批注的原件"],
  SVG: ["Figures as SVG", "矢量图（SVG）"],
  GRAPH: ["Clinical graph as JSON", "临床知识图谱（JSON）"],
  BIBTEX: ["References as BibTeX", "参考文献（BibTeX）"],
  JSON: ["Analysis as JSON", "分析结果（JSON）"],
  original: ["Original file", "原始文件"],
});

export function downloadMenu(job, desk) {
  const button = h(
    "button.button",
    { class: desk && "primary", "data-focus": "download" },
    icon("download"),
    say("download"),
  );
  const original = () => download(path`/v1/jobs/${job.id}/original`);
  const made = desk ? [...workProductItems(desk), ...reports(desk)] : [];
  return menu(button, [...made, { label: say("original"), run: original }]);
}

function reports(desk) {
  const { pages, format } = desk.document;
  const { type, clinical } = desk.analysis;
  const scholarly = !["contract", "invoice"].includes(type);
  const formats = [
    ...["PDF", "DOCX", "HTML", "MARKDOWN", "XLSX"],
    pages.length > 0 && "ANNOTATED",
    scholarly && format === "FORMAT_PDF" && "SVG",
    scholarly && "BIBTEX",
    clinical && "GRAPH",
    "JSON",
  ];
  return formats.filter(Boolean).map((name) => {
    const save = (password) => {
      const body = { format: `REPORT_FORMAT_${name}`, password };
      return download(`${desk.path}/report`, { method: "POST", body });
    };
    return { label: say(name), run: () => desk.unlocking(save) };
  });
}

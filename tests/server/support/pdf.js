export const PDF = {
  width: 300,
  height: 200,
  margin: 20,
  firstBaseline: 30,
  leading: 14,
  letterWidth: 6,
};

/** A PDF of one page, in 10-point Courier. @param {string[]} lines */
export function pdfOf(lines) {
  const shown = lines.map((line) => `(${line}) Tj T*`).join("\n");
  const content = `BT /F 10 Tf ${PDF.leading} TL ${PDF.margin} ${PDF.height - PDF.firstBaseline} Td\n${shown}\nET`;
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
    `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 ${PDF.width} ${PDF.height}] /Contents 4 0 R /Resources << /Font << /F 5 0 R >> >> >>`,
    `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Courier >>",
  ];
  let body = "%PDF-1.4\n";
  let table = "xref\n0 6\n0000000000 65535 f \n";
  objects.forEach((object, at) => {
    table += `${String(body.length).padStart(10, "0")} 00000 n \n`;
    body += `${at + 1} 0 obj\n${object}\nendobj\n`;
  });
  return Buffer.from(
    `${body}${table}trailer\n<< /Size 6 /Root 1 0 R >>\nstartxref\n${body.length}\n%%EOF\n`,
  );
}

export const INVENTED_DIRECTORY = [
  "Ashby Ann, draper, 4 Mill lane.",
  "Caldwell Hugh, smith, 17 High road.",
  "Dunford Jane, baker, 9 Castle street.",
  "Holton Mary, tailor, 31 Bridge lane.",
];

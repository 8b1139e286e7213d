format: 1
upgrades:
- aspect: Glass eye
  effect: {type: boost-skill, skill: Empathy, boost: 3}
  constraints:
  - {type: opposing-skill, skill: Deception}
  copies: 1
  owner: Mara
  picture: data:image/jpeg;base64,/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAgGBgcGBQgHBwcJCQgKDBQNDAsLDBkSEw8UHRofHh0aHBwgJC4nICIsIxwcKDcpLDAxNDQ0Hyc5PTgyPC4zNDL/2wBDAQkJCQwLDBgNDRgyIRwhMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjL/wAARCAAgADADASIAAhEBAxEB/8QAHwAAAQUBAQEBAQEAAAAAAAAAAAECAwQFBgcICQoL/8QAtRAAAgEDAwIEAwUFBAQAAAF9AQIDAAQRBRIhMUEGE1FhByJxFDKBkaEII0KxwRVS0fAkM2JyggkKFhcYGRolJicoKSo0NTY3ODk6Q0RFRkdISUpTVFVWV1hZWmNkZWZnaGlqc3R1dnd4eXqDhIWGh4iJipKTlJWWl5iZmqKjpKWmp6ipqrKztLW2t7i5usLDxMXGx8jJytLT1NXW19jZ2uHi4+Tl5ufo6erx8vP09fb3+Pn6/8QAHwEAAwEBAQEBAQEBAQAAAAAAAAECAwQFBgcICQoL/8QAtREAAgECBAQDBAcFBAQAAQJ3AAECAxEEBSExBhJBUQdhcRMiMoEIFEKRobHBCSMzUvAVYnLRChYkNOEl8RcYGRomJygpKjU2Nzg5OkNERUZHSElKU1RVVldYWVpjZGVmZ2hpanN0dXZ3eHl6goOEhYaHiImKkpOUlZaXmJmaoqOkpaanqKmqsrO0tba3uLm6wsPExcbHyMnK0tPU1dbX2Nna4uPk5ebn6Onq8vP09fb3+Pn6/9oADAMBAAIRAxEAPwDi639D8F694hVZbCwb7MzAfaJSEjwSQSCfvAYOduSMVo/DzwlH4p1qT7Xu+wWih5gpwXJPypnOQDhiSOy44JBr6AiijghSGGNY4o1CoiDCqBwAAOgrxsNhParmlsfpOecQ/UZ+woJOfW+y/wCCeQWfwWvXhJvtZggl3cLBCZVI9ckrz14x+NPuvgrcJbu1prkUs4xtSW3MannnLBmI4z2Nev0V3/UqNtj5R8TZnzX9p8rL/K/4nznrfw/8RaEkk09l59rH1uLZvMXG3JJH3gBg5JAHH0rmK+s68P8Aif4Nt9CuItV02Py7O6kKSQjAWKTGRt74YBjjGBg9iAOLE4P2ceeGx9NknEjxdVYfEpKT2a2fr5lf4X+KLXw/rVxa38ixWt8qr5zDhJFJ25OeFO5gTjrjoMmveK+TK7Lw98S9d0G3hs2MV7ZxbVWOcHciA8qrDnocDO7GBgYGKMLi1TXJPYWfcPTxlT6zh37z3T6+nn/Xr9A0V5nZ/GfSnhJvtLvIJd3CwMsqkeuSV568Y/Gn3Xxm0ZLd2tNOv5ZxjakuyNTzzlgzEcZ7Gu/61RtfmPk3kOZKXL7J/h+d7HpNeO/FzxRa3zQaDZyLKbaYy3LgZCyAFQgOeo3Nu44OBnIIrM1v4s67qaSQWKRabA/AMZLygbcEbzx1OcgAjjn14GuLFYxTjyQPp8j4cqYessTit1slrr5+nkf/2Q==
  base_stress: 3
  stress: 2
  track: humanity
  sentence: "+3 to Empathy, only against Deception"
  summary: "+3 to Empathy, only against Deception: stress 3 - 1 = 2, on Humanity."
- aspect: Zoë’s smile
  effect: {type: boost-skill, skill: Charm, boost: 2}
  constraints:
  - {type: opposing-skill, skill: nobles}
  copies: 1
  owner: Mara
  doubt: "\"nobles\" is not a skill on the list, so the discount for it may not hold."
  base_stress: 2
  stress: 1
  track: humanity
  sentence: "+2 to Charm, only against nobles"
  summary: "+2 to Charm, only against nobles: stress 2 - 1 = 1, on Humanity."
- aspect: Jaw
  effect: {type: boost-skill, skill: Charm, boost: 1}
  constraints: []
  copies: 2
  note: at night
  base_stress: 1
  stress: 1
  track: humanity
  sentence: "+1 to Charm"
  summary: "+1 to Charm: stress 1, on Humanity."
back: data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAB4AAAAqCAIAAAAruXxOAAAAoUlEQVR4nO2XUQ6AIAxDmfHe6snxF4F1BcISiPwZ2mdTCAEJ4Q5zxjGJuyz6JHUxXumnyGNaxFzGDMr/wCgEcM1ZhMZOU6OiGS5W1tE8F+h993VrZM3lmLovctW75hnyQY+0URI2KORH/+gd0cwVAI+UsEEhYayTzOtbSF/w0uW+jK3Bq3o1NU/XlKgQ6hKta4yuMd2YJV9gU14F3WPNM+QFKM01UzzdIEsAAAAASUVORK5CYII=

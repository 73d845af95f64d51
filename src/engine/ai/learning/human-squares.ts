/*!
 * The counts below are from battleship_game_squares.csv in github.com/cliambrown/battleship-data.
 *
 * MIT License
 *
 * Copyright (c) 2021 cliambrown
 *
 * Permission is hereby granted, free of charge, to any person obtaining a copy
 * of this software and associated documentation files (the "Software"), to deal
 * in the Software without restriction, including without limitation the rights
 * to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
 * copies of the Software, and to permit persons to whom the Software is
 * furnished to do so, subject to the following conditions:
 *
 * The above copyright notice and this permission notice shall be included in all
 * copies or substantial portions of the Software.
 *
 * THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
 * IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
 * FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
 * AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
 * LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
 * OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
 * SOFTWARE.
 */

/** How often 50,746 people's fleets of 5, 4, 3, 3 and 2 covered each square of a 10×10 board, row by row. */
export const HUMAN_SQUARES: readonly (readonly number[])[] = [
  [9483, 9188, 9988, 9843, 9950, 9655, 9580, 9743, 9148, 8883],
  [9359, 8427, 8575, 8671, 8528, 8536, 8602, 8558, 8547, 9802],
  [10314, 8563, 7862, 7664, 7440, 7403, 7780, 8018, 8675, 10643],
  [10090, 8821, 7771, 7492, 7423, 7626, 7855, 7857, 8827, 10217],
  [10125, 8879, 7702, 7625, 7819, 7967, 7626, 7761, 8335, 10010],
  [9790, 8961, 7765, 7676, 7718, 7946, 7569, 7723, 8215, 9745],
  [9669, 8825, 7933, 7701, 7562, 7623, 7486, 7758, 8254, 9457],
  [9729, 8386, 7950, 7713, 7622, 7634, 7532, 7867, 8142, 9635],
  [8837, 8299, 8555, 8630, 8330, 8374, 8215, 8286, 7971, 9350],
  [8785, 9443, 10268, 9798, 9716, 9247, 9184, 9434, 9445, 9673],
];
